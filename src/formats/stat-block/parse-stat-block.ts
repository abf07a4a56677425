import { BLANK_CHARACTER } from '../../catalog/blank-character';
import { createCustomSkill } from '../../catalog/catalog';
import { matchSkill } from '../../catalog/match';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../core/character/attribute';
import type { Character, Form } from '../../core/character/character';
import { createForm } from '../../core/character/gear-factories';
import { findByKey, type Skill } from '../../core/character/skill';
import { BLANK_PART, createSkillFromTemplate } from '../../core/character/skill-factories';
import { createUniqueId, hashNameToId } from '../../core/id';
import { MAX_FORMS, MAX_LIST, MAX_SKILLS } from '../../core/limits';
import { withUniquePartIds } from '../../import/builder/skills';
import {
  ATTRIBUTES_SOURCE,
  extractSignedIntegers,
  NAME_SOURCE,
  parseLineAttributes,
  QUOTED_SOURCE,
  SKILLS_HEADING,
  unquoteName,
} from './notation';
import { applyStatBlockGearLine, resolveGearReferences } from './parse-gear';

// Parses the output of `formatStatBlock`. The syntax is fixed, so there are no heuristics.

/** A longer line is parsed only in the Notes section. */
const MAX_LINE_LENGTH = 4000;
const SKILL_LINE_PATTERN = new RegExp(
  String.raw`^(${NAME_SOURCE})(?: (-?\d[-\d%/]*%))?${ATTRIBUTES_SOURCE}`,
  's',
);
const TITLE_LINE_PATTERN = new RegExp(
  `^(Name|Class|In no form): (${QUOTED_SOURCE}|.{1,120})$`,
  's',
);
const FORM_LINE_PATTERN = new RegExp(`^== Form: (${NAME_SOURCE})${ATTRIBUTES_SOURCE}`, 's');
const HEADING_PATTERN = /^(?:Combat|Saves|Weapons|Powers|Dice|Counters|Percentages|Notes):$/;

/** Deep copy. Unlike `structuredClone`, it also separates arrays that are shared within `value`. */
const cloneViaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function parseSkillLine(line: string): Skill | undefined {
  const [, nameText = '', totals, attributeText] = SKILL_LINE_PATTERN.exec(line) ?? [];
  const name = unquoteName(nameText);
  const catalogSkill = matchSkill(name);
  const isCatalogName = catalogSkill?.name === name;
  const attributes = parseLineAttributes(attributeText);
  const gains = extractSignedIntegers(attributes.matchFirst(/^(\+[\d%/+]+)$/));
  const partNames = attributes.matchAll(/^for (.*)/s);
  // Leave a line that the user added to the free-text parser.
  if (
    totals
      ? !gains.length
      : !['no roll', 'no total'].some(attributes.has) &&
        (!isCatalogName || catalogSkill.parts.length)
  )
    return;
  if (catalogSkill && !isCatalogName && nameText === name) return;
  const skill = isCatalogName ? catalogSkill : createCustomSkill(name);
  return {
    ...skill,
    parts: extractSignedIntegers(totals)
      .slice(0, MAX_LIST + 1)
      .map((total, index) => ({
        ...(skill.parts[index] ?? BLANK_PART),
        ...(partNames[index] && { name: unquoteName(partNames[index][0]) }),
        total,
        gain: gains[index] ?? gains[0] ?? 0,
      })),
    ...(attributes.has('no total') && { needsTotal: true }),
    native: attributes.has('native'),
    ...(attributes.has('foreign') && { isForeign: true }),
    learnedAt: attributes.getNumber(/^learned at level (\d+)$/) ?? 1,
    weaponBonuses: attributes.getBonuses(/^([+-]\d+) (.*)/s),
  };
}

/** Gives a duplicate skill name a numeric suffix: "Prowl 2". */
function addSkill(skills: Skill[], skill: Skill) {
  let { name } = skill;
  for (let suffix = 2; findByKey(skills, name); suffix++) name = `${skill.name} ${suffix}`;
  return skills.push({
    ...createSkillFromTemplate(name, skill),
    id: createUniqueId(hashNameToId(name), skills),
  });
}

/**
 * Parses an attribute, Perception or damage bonus line into `owner`. Returns a falsy value for any
 * other line.
 */
function applyStatsLine(owner: Character | Form, line: string) {
  const [, label, bonus] = /^(Perception|Damage bonus) ([+-]\d+)$/.exec(line) ?? [];
  if (label)
    return Object.assign(owner, {
      [label === 'Perception' ? 'perception' : 'damageBonus']: Number(bonus),
    });
  const entries = line.split(', ').map((entryText) => {
    const [, name, score] = /^(\S+) (\d+)$/.exec(entryText) ?? [];
    return [ATTRIBUTES.find((key) => ATTRIBUTE_NAMES[key] === name), Number(score)];
  });
  return (
    entries.every(([key]) => key) && Object.assign(owner.attributes, Object.fromEntries(entries))
  );
}

function applyTitleLine(character: Character, line: string) {
  const [, level] = /^Level (\d+)$/.exec(line) ?? [];
  if (level) return Object.assign(character, { level: Number(level) });
  const [, label, name] = TITLE_LINE_PATTERN.exec(line) ?? [];
  const field = label === 'Name' ? 'name' : label === 'Class' ? 'className' : 'plainFormName';
  return label && Object.assign(character, { [field]: unquoteName(name) });
}

function applyFormLine(character: Character, line: string) {
  const [, nameText, attributeText] = FORM_LINE_PATTERN.exec(line) ?? [];
  if (!nameText || character.forms.length > MAX_FORMS) return;
  const [name, attributes] = [unquoteName(nameText), parseLineAttributes(attributeText)];
  const id = createUniqueId(hashNameToId(name), character.forms);
  const skillBonuses = attributes.matchAll(/^([+-]\d+)% to (.*)/s).map(([amount, to]) => ({
    to: to === 'all skills' ? '*' : unquoteName(to),
    amount: Number(amount),
  }));
  if (attributes.has('on')) character.formId = id;
  return character.forms.push(cloneViaJson(createForm(name, { id, skillBonuses })));
}

export const isStatBlock = (text: string) => text.includes(SKILLS_HEADING);

/**
 * Returns the stat block's `character` and its `unparsedLines`. The character still needs schema
 * validation: an oversized list is truncated to its limit plus one, so that validation fails.
 */
export function parseStatBlock(text: string) {
  const character = cloneViaJson(BLANK_CHARACTER);
  const { skills, forms } = character;
  const [unparsedLines, noteLines] = [[], []] as [string[], string[]];
  let heading = '';

  function applyLine(line: string) {
    if (line.length > MAX_LINE_LENGTH) return;
    const form = forms.at(-1);
    const isForm = applyFormLine(character, line);
    if (isForm || line === SKILLS_HEADING || ((heading || form) && HEADING_PATTERN.test(line))) {
      heading = isForm ? '' : line;
      return true;
    }
    if (!heading)
      return applyStatsLine(form ?? character, line) || (!form && applyTitleLine(character, line));
    if (heading !== SKILLS_HEADING)
      return applyStatBlockGearLine(form ?? character, heading, line, form && character);
    const skill = skills.length <= MAX_SKILLS && parseSkillLine(line);
    return skill && addSkill(skills, skill);
  }

  for (const rawLine of text.split(/\r\n?|\n/)) {
    const line = rawLine.trim();
    if (heading === 'Notes:' && line[0] === '>')
      noteLines.push(unquoteName(rawLine.replace(/^\s*> ?/, '')));
    else if (line && !applyLine(line)) unparsedLines.push(line);
  }
  for (const gear of [character, ...forms])
    resolveGearReferences(gear, skills, [character, ...forms]);
  return {
    character: { ...character, skills: withUniquePartIds(skills), notes: noteLines.join('\n') },
    unparsedLines,
  };
}
