import { ATTRIBUTE_NAMES } from '../core/character/attribute';
import { formatSigned } from '../core/rating/term';
import type { ParsedField } from './parsed-sheet';

function formatFieldValue(field: ParsedField) {
  switch (field.kind) {
    case 'name':
      return `Name: ${field.text}`;
    case 'className':
      return `Class: ${field.text}`;
    case 'player':
      return 'Your own name, which is not kept';
    case 'level':
      return `Level ${field.value}`;
    case 'perception':
      return `Perception ${formatSigned(field.value)}`;
    case 'damageBonus':
      return `Damage ${formatSigned(field.value)}`;
    case 'critical':
      return `Critical from ${field.value}`;
    case 'attribute':
      return `${ATTRIBUTE_NAMES[field.attribute]} ${field.value}`;
    case 'move':
      return `${field.name} ${formatSigned(field.bonus)}`;
    case 'chance':
      return `${field.name} ${field.percent}%`;
    case 'form':
      return `Form: ${field.name}`;
    case 'skill':
      return `${field.name} ${field.totals ? `${field.totals.join('/')}%` : ''}`.trim();
    case 'weapon':
      return `Weapon: ${field.name} ${field.damage}`;
    case 'power':
      return `Power: ${field.name}`;
    case 'counter':
      return `${field.name} ${field.max ?? field.remaining ?? `A.R. ${field.armourRating}`}`;
  }
}

/** Returns a short label for `field`, for a button on the review screen. */
export const describeField = (field: ParsedField) =>
  formatFieldValue(field) + (field.form ? ` (${field.form})` : '');
