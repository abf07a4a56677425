import type { Character } from '../core/character/character';
import { findByKey, type Skill } from '../core/character/skill';
import { enterTotal, updateSkill } from '../core/character/skill-edits';
import { MAX_NAME_LENGTH, MAX_NUMBER } from '../core/limits';
import { createCustomSkill, findCatalogSkill } from './catalog';
import {
  findSkillsByPrefixes,
  matchesWordPrefixes,
  matchSkill,
  tokenizeName,
  toTitleCase,
} from './match';
import { addPickedSkill } from './native-language';
import { searchCatalog } from './search';

/** One parsed item of a skill line. `skill` is set only when the match is unambiguous. */
export type SkillLineEntry = {
  text: string;
  totals: number[];
  skill?: Skill;
  error?: SkillLineError;
  choices?: Skill[];
  /** The custom skill to create if the player picks none of `choices`. */
  customSkill?: Skill;
};

export type SkillLineError =
  | { code: 'skillLineSyntax' | 'skillNameTooLong' | 'skillTotalTooLarge' }
  | { code: 'tooManyTotals'; name: string; partCount: number }
  | { code: 'tooManyTotalsForNewSkill'; name: string };

const MAX_CHOICES = 8;
const TOTALS_PATTERN = /(?<![\d.+−-])\d+ ?%?(?: ?\/ ?\d+ ?%?)*$/;
const STRAY_NUMBER_PATTERN = /(?<![\p{L}\d])\d+(?![\p{L}\d])/u;

const stripTotals = (text: string) => text.replace(TOTALS_PATTERN, '').replace(/[ :]+$/, '');

const findSkillByName = ({ skills }: Character, name: string) =>
  skills.find((skill) => skill.name.toLowerCase() === name.toLowerCase());

/**
 * Finds the character's copy of `skill` by name, to avoid duplicate names, or else by key, which
 * survives a rename.
 */
export const findExistingSkill = (character: Character, skill: Skill) =>
  findSkillByName(character, skill.name) ?? findByKey(character.skills, skill.key);

/** Creates a custom skill. A name that starts with "W.P." in any spelling gets no parts. */
export const createSkillFromName = (name: string): Skill =>
  /^w\.?p\.? /i.test(name)
    ? { ...createCustomSkill(name.replace(/^\S+/, 'W.P.')), parts: [] }
    : createCustomSkill(name);

/** Returns the exact match for `name`, or else the skills that it matches by word prefixes. */
function findCandidateSkills(character: Character, name: string) {
  const match = findSkillByName(character, name) ?? matchSkill(name);
  if (match && (findExistingSkill(character, match) || findCatalogSkill(match.key)))
    return [findExistingSkill(character, match) ?? match];
  const words = tokenizeName(name);
  const candidates = [
    ...character.skills.filter((skill) => matchesWordPrefixes(words, tokenizeName(skill.name))),
    ...findSkillsByPrefixes(words),
    // "lore dem" may be a new Lore subject or a prefix of a catalog one.
    ...(match ? [match] : []),
  ];
  return [...new Set(candidates.map((skill) => findExistingSkill(character, skill) ?? skill))];
}

function parseEntry(character: Character, text: string): SkillLineEntry {
  const isExactName = !!findSkillByName(character, text);
  const name = isExactName ? text : stripTotals(text);
  const totals = text.slice(name.length).match(/\d+/g)?.map(Number) ?? [];
  const createErrorEntry = (error: SkillLineError) => ({ text, totals, error });
  if (
    !findSkillByName(character, name) &&
    (!/\p{L}/u.test(name) || STRAY_NUMBER_PATTERN.test(name))
  )
    return createErrorEntry({ code: 'skillLineSyntax' });
  if (name.length > MAX_NAME_LENGTH - 2) return createErrorEntry({ code: 'skillNameTooLong' });
  if (totals.some((total) => total > MAX_NUMBER))
    return createErrorEntry({ code: 'skillTotalTooLarge' });

  const hasEnoughParts = ({ parts }: Skill) => parts.length >= totals.length;
  const candidates = findCandidateSkills(character, name);
  const [skill] = candidates;
  if (skill && candidates.length === 1) {
    const partCount = skill.parts.length;
    if (hasEnoughParts(skill)) return { text, totals, skill };
    return createErrorEntry({ code: 'tooManyTotals', name: skill.name, partCount });
  }
  const suggestions = skill
    ? candidates
    : searchCatalog(name).map(
        (suggestion) => findExistingSkill(character, suggestion) ?? suggestion,
      );
  const choices = suggestions.filter(hasEnoughParts).slice(0, MAX_CHOICES);
  const customSkill = createSkillFromName(toTitleCase(name));
  if (hasEnoughParts(customSkill)) return { text, totals, choices, customSkill };
  if (choices.length) return { text, totals, choices };
  return createErrorEntry({ code: 'tooManyTotalsForNewSkill', name: customSkill.name });
}

/**
 * Parses a line such as "swim 65, climbing 60/50, wp knife". A comma inside a skill's name is not a
 * separator.
 */
export function parseSkillLine(character: Character, line: string): SkillLineEntry[] {
  const texts: string[] = [];
  for (const segment of line.replace(/\s+/g, ' ').split(/[,;]/)) {
    const text = segment.trim();
    const joined = `${texts.at(-1)}, ${text}`;
    const name = stripTotals(joined);
    const joinedMatch = texts.length
      ? (findSkillByName(character, name) ?? matchSkill(name))
      : undefined;
    if (
      text &&
      joinedMatch?.name.includes(',') &&
      (findExistingSkill(character, joinedMatch) || findCatalogSkill(joinedMatch.key))
    )
      texts[texts.length - 1] = joined;
    else if (text) texts.push(text);
  }
  return texts.map((text) => parseEntry(character, text));
}

/** Adds `skill` unless the character has it, and sets `totals` as the skill editor would. */
export function applySkillLineEntry(
  character: Character,
  { skill, totals }: SkillLineEntry,
): Character {
  if (!skill) return character;
  const updated = findExistingSkill(character, skill)
    ? character
    : addPickedSkill(character, skill);
  const existing = findExistingSkill(updated, skill) as Skill;
  const parts = totals.reduce(
    (previous, total, index) => enterTotal(updated, previous, index, total),
    existing.parts,
  );
  return updateSkill(updated, existing.id, { parts });
}
