import { upperFirst } from 'es-toolkit';
import { findCatalogSkill } from '../../catalog/catalog';
import { matchSkill } from '../../catalog/match';
import { findSkillNameEnd } from './skill-names';
import { getTokenText, matchesToken, skipTokens, type Token } from './tokens';
import { lookupNumberWord, parseFieldLabel, parseValueAfterLabel } from './values';
import {
  ALTERNATE_FORM_PATTERN,
  BASE_FORM_PATTERN,
  isProseWord,
  SECTION_HEADINGS,
  type SheetSection,
  SKILL_FAMILY_HEADINGS,
} from './vocabulary';

export type FormReference = { name: string; isPlain: boolean };

/** Parses the form names in `text`: "(Facade/Morphus)", "Morphus Combat", "(in Glitter Boy)". */
export function parseFormNames(text: string, isHeading = false): FormReference[] {
  const baseFormName = BASE_FORM_PATTERN.exec(text)?.[0];
  const explicitName =
    isHeading &&
    !baseFormName &&
    /[(\-–—:] ?(?:in|with|as|piloting) (?:the |a )?([^()]{3,40})\)?$/i.exec(text)?.[1];
  const otherFormName = explicitName || ALTERNATE_FORM_PATTERN.exec(text)?.[0];
  const normalizeCase = (name: string) =>
    upperFirst(name === name.toUpperCase() && name.length > 5 ? name.toLowerCase() : name);
  return [
    ...(baseFormName ? [{ name: normalizeCase(baseFormName), isPlain: true }] : []),
    ...(otherFormName ? [{ name: normalizeCase(otherFormName), isPlain: false }] : []),
  ];
}

const MAX_HEADING_TOKENS = 14;

/** A heading ends at a top-level colon or equals sign, or at a dash followed by whitespace. */
const isHeadingEnd = (tokens: Token[], index: number) =>
  !tokens[index]?.depth &&
  (matchesToken(tokens[index], ': =') ||
    (matchesToken(tokens[index], '-') && tokens[index + 1]?.gap !== 'none'));

/**
 * Whether the tokens are a field label rather than a heading: "Magic: +1" is a save, "History: 55%"
 * and "Language: Elven" are skills, and "Damage: 2D6" is a weapon detail.
 */
function isSingleValueLabel(
  text: string,
  tokens: Token[],
  index: number,
  end: number,
  section: SheetSection,
) {
  const nameEnd = findSkillNameEnd({ text, tokens }, index);
  const skill = matchSkill(getTokenText({ text, tokens }, index, nameEnd));
  if (matchesToken(tokens[index], 'history') && parseValueAfterLabel(tokens, nameEnd)?.isPercent)
    return true;
  if (
    skill &&
    (findCatalogSkill(skill.key) || matchesToken(tokens[index], 'language literacy wp history'))
  )
    return true;
  const value = parseValueAfterLabel(tokens, end);
  if (section === 'armour') return false;
  if (!value)
    return (
      tokens[end + 1]?.kind === 'dice' ||
      (parseFieldLabel(tokens, index)?.label.kind === 'counter' &&
        lookupNumberWord(tokens, end + 1) > 0)
    );
  const startsList = tokens[value.end]?.kind === 'word' && tokens[value.end]?.gap !== 'break';
  return (
    !startsList ||
    (section !== 'combat' &&
      parseFieldLabel(tokens, index)?.end === end &&
      !matchesToken(tokens[index], 'saves'))
  );
}

/**
 * Parses a heading at `index` that fills its line or introduces an inline list. `end` is the index
 * after it.
 */
export function parseHeading(text: string, tokens: Token[], index: number) {
  let end = index;
  while (tokens[end] && !isHeadingEnd(tokens, end) && end < index + MAX_HEADING_TOKENS) end++;
  const isAlone = skipTokens(tokens, end, ': = - |') >= tokens.length;
  if (end === index || (!isAlone && !isHeadingEnd(tokens, end)) || (index && !tokens[end])) return;
  const words = tokens.slice(index, end).filter(({ kind, depth }) => kind !== 'mark' && !depth);
  if (words.length > 6) return;
  const headingText = getTokenText({ text, tokens }, index, end);
  const forms = parseFormNames(headingText, true);
  const heading = words.map(({ key }) => key).join(' ');
  const bareHeading = heading
    .replace(BASE_FORM_PATTERN, '')
    .replace(/\bmorphus\b| (?:in|with|as) .*|^(?:your|my|the) | i use$/g, '')
    .trim();
  const isFormAlone = forms.length > 0 && !bareHeading.replace(/^(?:in |\w+ form)/, '');
  const section = isFormAlone
    ? 'none'
    : SECTION_HEADINGS.find(([, pattern]) => pattern.test(bareHeading))?.[0];
  const isSentence = section !== 'other' && bareHeading.split(' ').some(isProseWord);
  if (!section || isSentence || (section === 'other' && /\d/.test(headingText))) return;
  if (words.length > 1 && matchSkill(headingText) && !/^languages? (known|spoken)/.test(heading))
    return;
  if (!isAlone && isSingleValueLabel(text, tokens, index, end, section)) return;
  const family = SKILL_FAMILY_HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];
  return {
    context: { section, heading, family, forms },
    end: isAlone ? tokens.length : end + 1,
    isAlone,
  };
}
