import { BLANK_CHARACTER } from '../../catalog/blank-character';
import { matchSkill } from '../../catalog/match';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../core/character/attribute';
import type { Character, Form } from '../../core/character/character';
import type { Skill } from '../../core/character/skill';
import { lacksTotal } from '../../core/character/skill';
import { formatSigned } from '../../core/rating/term';
import { computeBookRating } from '../../core/rules/by-the-book';
import { formatGearLines, formatSection } from './format-gear';
import { appendAttributes, quoteLineEnd, quoteName, SKILLS_HEADING } from './notation';

function formatSkillLine(character: Character, skill: Skill) {
  const { name, parts, learnedAt } = skill;
  const catalogSkill = matchSkill(name);
  const catalogParts = catalogSkill?.name === name ? catalogSkill.parts : undefined;
  const ratings = parts.map((part) => `${computeBookRating(character, skill, part)}%`);
  const gains = parts.map(({ gain }) => `+${gain}%`);
  // Without quotes, a custom "Lock Picking" would be parsed as the catalogue's Pick Locks.
  const nameText = catalogSkill && !catalogParts ? JSON.stringify(name) : quoteName(name);
  return appendAttributes(`${nameText} ${ratings.join('/')}`.trim(), [
    new Set(gains).size > 1 ? gains.join('/') : gains[0],
    lacksTotal(skill) ? 'no total' : !parts.length && catalogParts?.length !== 0 && 'no roll',
    skill.native && 'native',
    skill.isForeign && 'foreign',
    learnedAt > 1 && `learned at level ${learnedAt}`,
    ...skill.weaponBonuses.map(({ to, amount }) => `${formatSigned(amount)} ${quoteName(to)}`),
    ...(parts.some((part, index) => part.name !== (catalogParts?.[index]?.name ?? ''))
      ? parts.map((part) => `for ${quoteName(part.name)}`)
      : []),
  ]);
}

const formatAttributesLine = ({ attributes }: Character | Form) =>
  ATTRIBUTES.filter((key) => attributes[key] !== null)
    .map((key) => `${ATTRIBUTE_NAMES[key]} ${attributes[key]}`)
    .join(', ');

const formatBonusLine = (label: string, bonus: number | null) =>
  bonus === null ? '' : `${label} ${formatSigned(bonus)}`;

const formatSkillTarget = (key: string) =>
  key === '*' ? 'all skills' : key === 'all skills' ? JSON.stringify(key) : quoteName(key);

const formatNoteLine = (line: string) => `> ${quoteLineEnd(line)}`;

/** The parser trims each line, so a `name` that is empty or has outer whitespace needs quotes. */
const formatTitleLine = (label: string, name: string) =>
  `${label}: ${name && name === name.trim() ? quoteLineEnd(name) : JSON.stringify(name)}`;

const formatFormLines = (character: Character, form: Form) => [
  '',
  appendAttributes(`== Form: ${quoteName(form.name)}`, [
    form.id === character.formId && 'on',
    ...form.skillBonuses.map(
      ({ to, amount }) => `${formatSigned(amount)}% to ${formatSkillTarget(to)}`,
    ),
  ]),
  ...[
    formatAttributesLine(form),
    formatBonusLine('Perception', form.perception),
    formatBonusLine('Damage bonus', form.damageBonus),
  ].filter(Boolean),
  ...formatGearLines(character, form),
];

/**
 * Formats `character` as text for a chat or forum. Parsing it gives the same by-the-book values.
 */
export function formatStatBlock(character: Character): string {
  const { name, className, plainFormName, notes } = character;
  return [
    ...[
      name && formatTitleLine('Name', name),
      className && formatTitleLine('Class', className),
      `Level ${character.level}`,
      formatAttributesLine(character),
      formatBonusLine('Perception', character.perception || null),
      formatBonusLine('Damage bonus', character.damageBonus || null),
      plainFormName !== BLANK_CHARACTER.plainFormName &&
        formatTitleLine('In no form', plainFormName),
    ].filter(Boolean),
    '',
    SKILLS_HEADING,
    ...character.skills.map((skill) => formatSkillLine(character, skill)),
    ...formatGearLines(character, character),
    ...character.forms.flatMap((form) => formatFormLines(character, form)),
    ...formatSection('Notes:', notes ? notes.split(/\r\n?|\n/).map(formatNoteLine) : []),
  ].join('\n');
}
