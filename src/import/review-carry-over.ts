import { isEqual } from 'es-toolkit';
import type { ParsedSheet, ReviewedSheet } from './parsed-sheet';

// Keeps the work of a review when its text is edited and read again.

export function getSheetName({ annotations, base }: ParsedSheet) {
  const field = annotations.flatMap(({ fields }) => fields).find(({ kind }) => kind === 'name');
  return field && 'text' in field ? field.text : base?.name;
}

/** Two texts are of one character if they give one name. Without a name, they must share most lines. */
export function isSameCharacter(earlier: ParsedSheet, sheet: ParsedSheet) {
  const [earlierName, name] = [earlier, sheet].map(getSheetName);
  if (earlierName && name) return earlierName === name;
  const earlierLines = new Set(earlier.text.split('\n'));
  const lines = sheet.text.split('\n').filter((line) => line.trim());
  return lines.filter((line) => earlierLines.has(line)).length * 2 > lines.length;
}

/** Gives `sheet` the corrections of its earlier review, and the answers to questions that it asks again. */
export function carryOverReview(reviewed: ReviewedSheet[], sheet: ParsedSheet): ReviewedSheet {
  const earlier = reviewed.find((other) => !other.isSaved && isSameCharacter(other, sheet));
  if (!earlier) return sheet;
  const answers = earlier.annotations.filter(({ answeredChoices }) => answeredChoices);
  const annotations = sheet.annotations.map((annotation) => {
    const answer = answers.find(({ answeredChoices }) =>
      isEqual(answeredChoices, annotation.choices),
    );
    return answer ? { ...answer, spans: annotation.spans } : annotation;
  });
  const { corrections, learnedLateSkills } = earlier;
  return { ...sheet, annotations, corrections, learnedLateSkills, isCarriedOver: true };
}
