import { useMemo, useState } from 'preact/hooks';
import type { ReviewedAnnotation, ReviewedSheet } from '../../../import/parsed-sheet';
import { splitIntoSegments } from '../../../import/review-model';
import { computeTabWidths } from '../../../import/spreadsheet/tab-widths';
import { Button } from '../../controls/Button';
import { useIncrementalCount } from '../../controls/incremental-render';

// Lengths in characters. Laying out a megabyte of text freezes a phone, so it is rendered
// incrementally, one `PAGE_LENGTH` per request.
const [INITIAL_LENGTH, LENGTH_PER_FRAME, PAGE_LENGTH] = [1200, 4000, 20_000];
const FIRST_SCREEN_PATTERN = /^(?:.*\n){24}/;

/** A row of three or more cells. Its columns line up only in a fixed-width font, unwrapped. */
const TABLE_ROW_PATTERN = /\t[^\n\t]{0,80}\t/;

type Props = { sheet: ReviewedSheet; onSelect: (annotation: ReviewedAnnotation) => void };

export function AnnotatedText({ sheet, onSelect }: Props) {
  const { text } = sheet;
  const [requestedLength, setRequestedLength] = useState(PAGE_LENGTH);
  const initialLength =
    FIRST_SCREEN_PATTERN.exec(text.slice(0, INITIAL_LENGTH))?.[0].length ?? INITIAL_LENGTH;
  const renderedLength = useIncrementalCount(
    initialLength,
    LENGTH_PER_FRAME,
    Math.min(requestedLength, text.length),
  );
  const segments = splitIntoSegments(sheet, renderedLength);

  const tabWidths = useMemo(
    () => computeTabWidths(text.slice(0, requestedLength)),
    [text, requestedLength],
  );
  const getText = (start: number, end: number) =>
    text
      .slice(start, end)
      .replace(/\t/g, (_, offset) => ' '.repeat(tabWidths.get(start + offset) ?? 1));

  function handleKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    (event.target as HTMLElement).click();
  }

  return (
    <>
      <p class={TABLE_ROW_PATTERN.test(text) ? 'panel marked columns' : 'panel marked'}>
        {segments.flatMap(({ start, end, annotation, highlight }, index) => [
          getText(segments[index - 1]?.end ?? 0, start),
          // biome-ignore lint/a11y/useSemanticElements: a button cannot wrap with the line
          <span
            key={start}
            role="button"
            tabIndex={0}
            class={highlight}
            aria-description={highlight ?? 'in notes'}
            onClick={() => onSelect(annotation)}
            onKeyDown={handleKeyDown}
          >
            {getText(start, end)}
          </span>,
        ])}
        {getText(segments.at(-1)?.end ?? 0, renderedLength)}
      </p>
      {requestedLength < text.length && (
        <Button onClick={() => setRequestedLength(requestedLength + PAGE_LENGTH)}>
          Show more of the sheet
        </Button>
      )}
    </>
  );
}
