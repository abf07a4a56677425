import { groupByKey } from '../../core/lists';
import { describeField } from '../describe-field';
import type { Annotation, ParsedField, ParsedSheet } from '../parsed-sheet';
import { annotateStatement, type ScoredAnnotation } from './annotate-statement';
import { recognizeClassThenLevel, recognizeTitle } from './identity-fields';
import { HIGH_CONFIDENCE, LOW_CONFIDENCE, type MatchCandidate } from './match-candidate';
import { recognizeValueRow } from './rows';
import { type Statement, splitStatements } from './statements';
import { getTokenText, matchesToken } from './tokens';

/**
 * Returns a key for a single-valued field, or undefined if the field may repeat. Fields with equal
 * keys conflict.
 */
function getConflictKey(field: ParsedField) {
  if (field.kind === 'attribute') return `${field.form} ${field.attribute}`;
  if (field.kind === 'counter')
    return field.isLocation || field.name === 'Main body'
      ? undefined
      : `${field.form} ${field.name} ${field.max === undefined}`;
  if (field.kind === 'move' || field.kind === 'chance') return `${field.form} ${field.name}`;
  return 'value' in field || field.kind === 'name' || field.kind === 'className'
    ? `${field.form} ${field.kind}`
    : undefined;
}

const getComparisonValue = (field: ParsedField) =>
  'bonus' in field
    ? field.bonus
    : 'max' in field
      ? field.max
      : 'percent' in field
        ? field.percent
        : 'value' in field
          ? field.value
          : 'text';

/**
 * Keeps the highest-scoring field of each conflict. Ties and `LOW_CONFIDENCE` fields become
 * questions.
 */
function resolveConflicts(annotations: ScoredAnnotation[]): Annotation[] {
  const entries = annotations.flatMap((annotation) =>
    annotation.fields.map((field) => ({ field, annotation })),
  );
  const conflictGroups = groupByKey(entries, ({ field }) => getConflictKey(field));
  const discardedFields = new Set<ParsedField>();
  // A natural A.R. with no S.D.C. to protect stays in the notes.
  const bodyEntries = entries.filter(
    ({ field }) => field.kind === 'counter' && field.counterKind === 'sdc',
  );
  if (bodyEntries.every(({ field }) => !('max' in field || 'remaining' in field)))
    for (const { field } of bodyEntries) discardedFields.add(field);
  const optionsByAnnotation = new Map<ScoredAnnotation, ParsedField[]>();
  for (const group of conflictGroups.values()) {
    const bestScore = group.reduce((max, { annotation }) => Math.max(max, annotation.score), 0);
    const distinctEntries = [
      ...new Map(
        group
          .filter(({ annotation }) => annotation.score === bestScore)
          .reverse()
          .map((entry) => [getComparisonValue(entry.field), entry]),
      ).values(),
    ].reverse();
    const [first] = distinctEntries;
    for (const { field } of group)
      if (distinctEntries.length > 1 || field !== first?.field) discardedFields.add(field);
    const questionEntry = distinctEntries.find(
      ({ annotation }) => annotation.fields.length === 1 && !optionsByAnnotation.has(annotation),
    );
    if (distinctEntries.length > 1 && questionEntry)
      optionsByAnnotation.set(
        questionEntry.annotation,
        distinctEntries.slice(0, 4).map(({ field }) => field),
      );
  }
  return annotations.flatMap((annotation): Annotation[] => {
    const { spans, score } = annotation;
    const fields = annotation.fields.filter((field) => !discardedFields.has(field));
    const options =
      optionsByAnnotation.get(annotation)?.map((field) => [field]) ??
      (score === LOW_CONFIDENCE && fields.length ? [fields] : undefined);
    const choices =
      annotation.choices ??
      options?.map((option) => ({
        label: describeField(option[0] as ParsedField),
        fields: option,
      }));
    if (choices) return [{ spans, fields: [], choices }];
    return fields.length ? [{ spans, fields }] : [];
  });
}

function annotateStatements(statements: Statement[]): ScoredAnnotation[][] {
  let followsSkills = false;
  let hasTitle = false;
  const forms: string[] = [];
  return statements.map((original, index) => {
    const { tokens, isHeading } = original;
    if (isHeading) {
      followsSkills = false;
      const fields = original.forms.map((form): ParsedField => ({ kind: 'form', ...form }));
      forms.push(
        ...original.forms
          .filter(({ isPlain, name }) => !isPlain && !forms.includes(name))
          .map(({ name }) => name),
      );
      return fields.length
        ? [
            {
              spans: [{ start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 }],
              fields,
              score: HIGH_CONFIDENCE,
            },
          ]
        : [];
    }
    // An entry whose title contains a form's name belongs to that form: "Glitter Boy, M.D.C. by
    // Location".
    const title = getTokenText(original, 0, original.titleLength ?? 0).toLowerCase();
    const formName = forms.find((name) => title.includes(name.toLowerCase()));
    const statement = formName
      ? { ...original, forms: [{ name: formName, isPlain: false }] }
      : original;
    const previous = statements[index - 1];
    const seedCandidates: [number, MatchCandidate][] = previous
      ? recognizeValueRow(previous, statement)
      : [];
    const titleCandidate = !hasTitle && index < 6 && recognizeTitle(statement);
    const openingCandidate = titleCandidate || (index < 4 && recognizeClassThenLevel(statement));
    if (openingCandidate) seedCandidates.push([0, openingCandidate]);
    const annotations = annotateStatement(statement, followsSkills, seedCandidates);
    const kinds = annotations.flatMap(({ fields }) => fields.map(({ kind }) => kind));
    hasTitle ||= kinds.some((kind) => kind !== 'player');
    followsSkills =
      kinds.includes('skill') || (followsSkills && !kinds.length && !statement.followsBlank);
    return annotations;
  });
}

/**
 * Returns the text offset of each character after the first: at a second name, or else at the
 * paragraph with a second I.Q.
 */
function findCharacterBoundaries(statements: Statement[], annotations: ScoredAnnotation[][]) {
  const starts: number[] = [];
  let seenKinds = new Set<string>();
  let paragraphStart = 0;
  statements.forEach(({ tokens, followsBlank, section }, index) => {
    const start = tokens[0]?.start ?? 0;
    if (followsBlank) paragraphStart = start;
    const fields = (annotations[index] ?? [])
      .flatMap((annotation) => annotation.fields)
      .filter(({ form }) => !form);
    const kinds = fields.map((field) =>
      field.kind === 'attribute' ? field.attribute : field.kind,
    );
    const hasNumbers = [...seenKinds].some(
      (kind) => !['name', 'className', 'player', 'level'].includes(kind),
    );
    const hasSecondName =
      kinds[0] === 'name' &&
      seenKinds.has('name') &&
      hasNumbers &&
      !matchesToken(tokens[0], 'real true full nickname');
    const hasSecondIq =
      section !== 'prose' &&
      kinds.includes('iq') &&
      seenKinds.has('iq') &&
      paragraphStart > (starts.at(-1) ?? 0);
    if (hasSecondName || hasSecondIq) {
      starts.push(hasSecondName ? start : paragraphStart);
      seenKinds = new Set();
    }
    for (const kind of kinds) seenKinds.add(kind);
  });
  return starts;
}

/** Parses `text` as one character, without stripping markup. */
export function parseSingleSheet(text: string): ParsedSheet {
  return { text, annotations: resolveConflicts(annotateStatements(splitStatements(text)).flat()) };
}

/**
 * Parses `text`, which must already be stripped of markup, into one `ParsedSheet` per character.
 */
export function parseSheets(text: string): ParsedSheet[] {
  const statements = splitStatements(text);
  const annotations = annotateStatements(statements);
  const starts = findCharacterBoundaries(statements, annotations);
  if (!starts.length) return [{ text, annotations: resolveConflicts(annotations.flat()) }];
  return [0, ...starts].map((start, index) => parseSingleSheet(text.slice(start, starts[index])));
}
