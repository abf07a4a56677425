import { once } from 'es-toolkit';
import { SAMPLE_SHEET, toSampleCharacter } from '../../catalog/sample';
import { ok } from '../../core/result';
import { parseInWorker } from '../../import/parse-client';
import type { ParsedSheet } from '../../import/parsed-sheet';
import { buildReviewedCharacter } from '../../import/review-model';

/**
 * Parses the sample once. Most of a first parse is JIT compilation, so calling this early speeds up
 * the user's own import.
 */
export const loadSampleCharacter = once(async () => {
  const parsed = await parseInWorker(SAMPLE_SHEET);
  const built = parsed.ok ? buildReviewedCharacter(parsed.value[0] as ParsedSheet) : parsed;
  return built.ok ? ok(toSampleCharacter(built.value)) : built;
});
