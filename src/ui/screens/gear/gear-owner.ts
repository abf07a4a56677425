import { WEAPON_KIND_NAMES } from '../../../catalog/standard-gear';
import { applyActiveForm } from '../../../core/character/forms';
import type { GearItem } from '../../../core/character/gear-edits';
import { sumBonusesTo } from '../../../core/character/skill';
import { needsProficiencyChoice } from '../../../core/combat/proficiency-matching';
import { findById } from '../../../core/id';
import { formatSigned } from '../../../core/rating/term';
import type { CharacterHandle } from '../../../state/editing';

/**
 * Identifies whose gear is edited: the form `formId`, or the base character if `formId` is null.
 */
export type GearOwner = { subject: CharacterHandle; formId: string | null };

/**
 * Returns the counters available to the owner's gear: the character's, overlaid with those of
 * `formId`.
 */
export const listOwnerCounters = ({ subject, formId }: GearOwner) =>
  applyActiveForm({ ...subject.character, formId }).counters;

function listItemDetails(owner: GearOwner, item: GearItem) {
  if ('fireModes' in item) {
    const { character } = owner.subject;
    const ammo = findById(listOwnerCounters(owner), item.ammoId);
    const strike = sumBonusesTo(item.bonuses, 'strike');
    return [
      item.kind ? WEAPON_KIND_NAMES[item.kind] : 'Kind not set',
      item.damage,
      item.range && `${item.range} ${item.rangeUnit}`,
      ammo && `${ammo.max} shots`,
      strike && formatSigned(strike),
      needsProficiencyChoice(character, item)
        ? 'W.P. not chosen'
        : findById(character.skills, item.proficiencyId)?.name,
    ];
  }
  if ('dice' in item) {
    const counter = findById(listOwnerCounters(owner), item.counterId);
    return [counter && `${item.cost ?? 'Any'} ${counter.name}`, item.dice];
  }
  if ('max' in item) return [`${item.max}`, item.armourRating && `A.R. ${item.armourRating}`];
  if ('bonus' in item) return [formatSigned(item.bonus), item.against && `needs ${item.against}`];
  return [`${item.percent}%`];
}

export const formatGearSummary = (owner: GearOwner, item: GearItem) =>
  listItemDetails(owner, item).filter(Boolean).join(' · ');
