import { hasAttributeRun, unwrapStatBlocks } from './attribute-run';
import { type FormReference, parseHeading } from './headings';
import { splitLogicalLines } from './lines';
import { getTokenText, isClauseEnd, MAX_LOOKAHEAD, matchesToken, type Token } from './tokens';
import { parseFieldLabel } from './values';
import {
  ARMOUR_PATTERN,
  DETAIL_LABELS,
  FIELD_LABELS,
  matchPhrase,
  type SheetSection,
} from './vocabulary';

// Splits text into statements, and tags each with its section and forms.

type SectionContext = {
  section: SheetSection;
  /** The heading text, in lower case. */
  heading: string;
  /** The prefix for bare skill names under this heading, such as "W.P. ". */
  family?: string;
  /** One form, or two if values are written in pairs such as `12/26`. */
  forms: FormReference[];
};

export type Statement = SectionContext & {
  /** The full source text that the token offsets refer to. */
  text: string;
  tokens: Token[];
  /**
   * The title's token count. Set only for a multi-line entry: a title followed by labelled lines.
   */
  titleLength?: number;
  /** True if the statement is only a heading. */
  isHeading?: boolean;
  /** True for a statement in prose that holds a run of attributes. */
  listsAttributes?: boolean;
  followsBlank?: boolean;
  /**
   * True once the heading's list has ended: at a blank line, after the last bullet, or at the end
   * of an inline list.
   */
  isAfterList?: boolean;
};

const DEFAULT_CONTEXT: SectionContext = { section: 'none', heading: '', forms: [] };

const LIST_SECTIONS: SheetSection[] = ['weapons', 'armour', 'gear', 'powers', 'other'];

/** Whether a labelled line describes the item named in `previous` rather than the character. */
function isDetailLineOf(previous: Statement, { tokens }: Statement) {
  const detail = matchPhrase(tokens, 0, DETAIL_LABELS);
  const label = parseFieldLabel(tokens, 0);
  const isPool =
    label?.label.kind === 'counter' &&
    !['hitPoints', 'actions', 'tally'].includes(label.label.counterKind);
  const next = tokens[detail?.end ?? 0];
  const isLabelled =
    !!detail &&
    (!next || matchesToken(next, ': ( - =') || next.kind === 'number' || next.kind === 'dice');
  const isBonus = detail?.meaning === 'damage' && !tokens.some(({ kind }) => kind === 'dice');
  if (previous.titleLength !== undefined) {
    const hasLocations = /main body|by location/i.test(getTokenText(previous, 0, 200));
    const isLocation =
      hasLocations &&
      !label &&
      /^[^:\d]{2,40}(?:\(\d\))?[:\-–] ?\d+(?: each)?\.?$/.test(
        getTokenText({ text: previous.text, tokens }),
      );
    return (
      (isLabelled && !isBonus) ||
      isLocation ||
      (isPool &&
        (LIST_SECTIONS.includes(previous.section) || /duration/i.test(getTokenText(previous))))
    );
  }
  if (previous.tokens.length > 15 || previous.isHeading || !(isLabelled || isPool)) return false;
  const title = getTokenText(previous);
  const isTitle =
    (!parseFieldLabel(previous.tokens, 0) || LIST_SECTIONS.includes(previous.section)) &&
    !/[:%] ?\+?\d|\d%|\dd\d/i.test(title);
  const isList = title.includes(',') && previous.section === 'powers';
  if (!isTitle || isBonus || isList) return false;
  const isListed = LIST_SECTIONS.includes(previous.section) || ARMOUR_PATTERN.test(title);
  return isListed || (isLabelled && detail.meaning !== 'aside' && detail.meaning !== 'save');
}

/** The start of a combat block that has no heading of its own. */
const COMBAT_LINE_PATTERN =
  /^(?:hand.to.hand|(?:#|number|no\.) of (?:attacks|atks|actions)|attacks per melee)\b/i;

/** Whether "Bonuses:" at `index` lists a roll that no weapon has, and so is the character's. */
const startsOwnBonuses = (tokens: Token[], index: number) =>
  matchesToken(tokens[index], 'bonuses') &&
  tokens
    .slice(index, index + MAX_LOOKAHEAD)
    .some((token) => matchesToken(token, 'dodge pull save initiative'));

/** Sections that stay active after an inline heading's line. All others end with that line. */
const PERSISTENT_SECTIONS: SheetSection[] = ['skills', 'weapons', 'powers', 'saves', 'other'];

export function splitStatements(text: string): Statement[] {
  const statements: Statement[] = [];
  let activeContext = DEFAULT_CONTEXT;
  let isAfterList = false;
  /** Set by a heading that names only a form, and inherited by the headings under it. */
  let inheritedForms: FormReference[] = [];
  const lines = splitLogicalLines(text);
  const hasBlanks = lines.some(({ followsBlank }, lineIndex) => lineIndex && followsBlank);
  const getLabelKind = (lineIndex: number) =>
    matchPhrase(lines[lineIndex]?.tokens ?? [], 0, FIELD_LABELS)?.meaning.kind;

  for (const [lineIndex, { followsBlank, endsList, ...line }] of lines.entries()) {
    const tokens = unwrapStatBlocks(line.tokens);
    const previous = statements.at(-1);
    const startsCharacter =
      (followsBlank ||
        ['level', 'player', 'className'].includes(getLabelKind(lineIndex + 1) ?? '')) &&
      activeContext.section !== 'other' &&
      getLabelKind(lineIndex) === 'name';
    const endsPowers =
      activeContext.section === 'powers' &&
      COMBAT_LINE_PATTERN.test(getTokenText({ text, tokens }, 0, 4));
    if (startsCharacter || endsPowers) activeContext = DEFAULT_CONTEXT;
    isAfterList ||= (followsBlank || endsList) && !previous?.isHeading;
    // A sentence about the character ignores the active section, unless that is `prose`, `other` or
    // `skills`.
    const isSentence =
      matchesToken(tokens[0], 'he she they i in') &&
      !['prose', 'other', 'skills'].includes(activeContext.section);
    const lineStatement = {
      ...(isSentence ? DEFAULT_CONTEXT : activeContext),
      text,
      tokens,
      followsBlank,
    };
    if (
      previous &&
      !followsBlank &&
      !startsCharacter &&
      previous.tokens.length < 400 &&
      isDetailLineOf(previous, lineStatement)
    ) {
      previous.titleLength ??= previous.tokens.length;
      previous.tokens = [
        ...previous.tokens,
        { ...(tokens[0] as Token), kind: 'mark', key: ';', end: (tokens[0] as Token).start },
        ...tokens,
      ];
      continue;
    }
    let context = isSentence ? DEFAULT_CONTEXT : activeContext;
    let from = 0;
    const flushStatement = (to: number) =>
      from < to &&
      statements.push({
        ...lineStatement,
        ...context,
        isAfterList,
        tokens: tokens.slice(from, to),
        listsAttributes: context.section === 'prose' && hasAttributeRun(tokens.slice(from, to)),
      });
    for (let index = 0; index < tokens.length; index++) {
      const previousToken = tokens[index - 1];
      const canStartHeading =
        !previousToken ||
        (!previousToken.depth &&
          (isClauseEnd(previousToken) ||
            previousToken.kind === 'number' ||
            ((!LIST_SECTIONS.includes(context.section) || startsOwnBonuses(tokens, index)) &&
              (previousToken.kind === 'dice' || matchesToken(previousToken, 'md mdc sdc'))) ||
            matchesToken(previousToken, '% )') ||
            tokens[index]?.gap === 'break'));
      const headingMatch =
        canStartHeading && tokens[index]?.kind === 'word' && parseHeading(text, tokens, index);
      if (!headingMatch) continue;
      const { section, forms } = headingMatch.context;
      // Subheadings in a pet's or vehicle's block do not end the `other` section.
      if (
        activeContext.section === 'other' &&
        section !== 'other' &&
        !followsBlank &&
        (hasBlanks || !headingMatch.isAlone)
      )
        continue;
      flushStatement(index);
      if (
        headingMatch.isAlone &&
        !['combat', 'saves'].includes(section) &&
        (forms.length || (followsBlank && section !== 'none'))
      )
        inheritedForms = forms;
      context = {
        ...headingMatch.context,
        forms: forms.length ? forms : headingMatch.isAlone ? inheritedForms : activeContext.forms,
      };
      statements.push({
        ...lineStatement,
        ...context,
        forms,
        tokens: tokens.slice(index, headingMatch.end),
        isHeading: true,
      });
      if (
        headingMatch.isAlone ||
        activeContext.section === 'other' ||
        (PERSISTENT_SECTIONS.includes(section) && !context.family && !forms.length)
      )
        activeContext = context;
      isAfterList = false;
      from = headingMatch.end;
      index = headingMatch.end - 1;
    }
    flushStatement(tokens.length);
    isAfterList ||= from > 0 && from < tokens.length;
  }
  return statements;
}
