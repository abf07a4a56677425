import { memoizeByIdentity } from '../core/memoize';
import { buildCharacter } from './builder/build-character';
import type { ParsedField, ReviewedAnnotation, ReviewedSheet, TextSpan } from './parsed-sheet';

const MAX_QUOTE_LENGTH = 200;

export const getAnnotationText = ({ text }: ReviewedSheet, { spans }: ReviewedAnnotation) =>
  spans.map(({ start, end }) => text.slice(start, end)).join(' ');

export const truncateQuote = (text: string) =>
  text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;

/**
 * True for a kind that a character has only one of, so that a new field replaces the existing one.
 */
const isSingletonField = ({ kind }: ParsedField) => kind === 'name' || kind === 'level';

const listFormNames = ({ fields }: ReviewedAnnotation) =>
  fields.flatMap((field) => (field.kind === 'form' ? field.name : []));

/**
 * Updates each field's `form` after `previous` is replaced by `next`. Fields of a renamed or
 * removed form follow that change. A new form takes the fields below it, up to the next blank line.
 */
function reassignForms(
  { text, annotations }: ReviewedSheet,
  previous: ReviewedAnnotation,
  next: ReviewedAnnotation,
) {
  const [previousNames, nextNames] = [listFormNames(previous), listFormNames(next)];
  if (!previousNames.length && !nextNames.length) return annotations;
  const blockStart = next.spans[0]?.end ?? 0;
  const block = /^\s*[\s\S]*?(?=\n\s*\n|$)/.exec(text.slice(blockStart))?.[0] ?? '';
  const resolveFormName = ({ spans }: ReviewedAnnotation, field: ParsedField) => {
    const { form } = field;
    if (form) return previousNames.includes(form) ? nextNames[previousNames.indexOf(form)] : form;
    const offset = (spans[0]?.start ?? -1) - blockStart;
    const isInBlock = !previousNames.length && offset >= 0 && offset < block.length;
    return isInBlock && !('text' in field || isSingletonField(field)) ? nextNames[0] : undefined;
  };
  return annotations.map((annotation) => ({
    ...annotation,
    fields: annotation.fields.map((field) => ({
      ...field,
      form: resolveFormName(annotation, field),
    })),
  }));
}

/**
 * Returns `sheet` with the fields of `annotation` set to `fields`, inserting the annotation if it
 * is new. With empty `fields`, its text stays in the character's notes.
 */
export function setAnnotationFields(
  sheet: ReviewedSheet,
  annotation: ReviewedAnnotation,
  fields: ParsedField[],
): ReviewedSheet {
  const next = {
    spans: annotation.spans,
    fields,
    answeredChoices: annotation.choices ?? annotation.answeredChoices,
  };
  const replacedKinds = fields.filter(isSingletonField).map(({ kind }) => kind);
  const annotations = sheet.annotations.flatMap((other) => {
    if (other === annotation) return next;
    const keptFields = other.fields.filter(({ kind }) => !replacedKinds.includes(kind));
    if (keptFields.length === other.fields.length) return other;
    return keptFields.length || other.answeredChoices ? { ...other, fields: keptFields } : [];
  });
  if (!annotations.includes(next)) {
    const start = annotation.spans[0]?.start ?? Infinity;
    const insertIndex = annotations.findIndex(({ spans }) => (spans[0]?.start ?? 0) > start);
    annotations.splice(insertIndex < 0 ? annotations.length : insertIndex, 0, next);
  }
  const keptAnnotations = annotations.filter(
    (candidate) => candidate !== next || next.answeredChoices || fields.length,
  );
  return {
    ...sheet,
    annotations: reassignForms({ ...sheet, annotations: keptAnnotations }, annotation, next),
  };
}

/** False only for a question that was answered with "Leave in notes". */
const isActiveAnnotation = ({ fields, answeredChoices }: ReviewedAnnotation) =>
  fields.length > 0 || !answeredChoices;

export const buildReviewedCharacter = memoizeByIdentity((sheet: ReviewedSheet) =>
  buildCharacter({ ...sheet, annotations: sheet.annotations.filter(isActiveAnnotation) }),
);

const getHighlight = (annotation: ReviewedAnnotation) =>
  annotation.choices ? 'asked' : isActiveAnnotation(annotation) ? 'used' : undefined;

// Splits unannotated text at line ends, tabs and list separators.
const SEGMENT_PATTERN = /[(+−-]?[\p{L}\p{N}](?:[^\n\t;,]|,(?! \p{L})){0,400}/gu;

/**
 * Returns the selectable segments of the text before `endOffset`, in order. An unannotated segment
 * gets an annotation with no fields.
 */
export function splitIntoSegments({ text, annotations }: ReviewedSheet, endOffset: number) {
  const annotatedSpans = annotations
    .flatMap((annotation) =>
      annotation.spans
        .filter(({ start }) => start < endOffset)
        .map((span) => ({ ...span, annotation })),
    )
    .sort((a, b) => a.start - b.start);
  const segments: (TextSpan & { annotation: ReviewedAnnotation; highlight?: 'asked' | 'used' })[] =
    [];
  let offset = 0;
  for (const annotatedSpan of [...annotatedSpans, undefined]) {
    for (const match of text
      .slice(offset, annotatedSpan?.start ?? endOffset)
      .matchAll(SEGMENT_PATTERN)) {
      const start = offset + match.index;
      const span = { start, end: start + match[0].trimEnd().length };
      segments.push({ ...span, annotation: { spans: [span], fields: [] } });
    }
    if (annotatedSpan)
      segments.push({ ...annotatedSpan, highlight: getHighlight(annotatedSpan.annotation) });
    offset = annotatedSpan?.end ?? offset;
  }
  return segments;
}
