import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scoreDirectory } from './score';

const setNames = readdirSync(import.meta.dirname).filter((name) => !name.includes('.'));

test.each(setNames)(
  'set %s has no incorrect values, at least 95% recall and a median of at most 3 questions',
  async (setName) => {
    const { sheets, valueCount, missed, medianQuestionCount } = await scoreDirectory(
      `${import.meta.dirname}/${setName}`,
    );
    expect(sheets).toHaveLength(30);
    expect(sheets.flatMap(({ incorrect }) => incorrect)).toEqual([]);
    expect(missed / valueCount).toBeLessThanOrEqual(0.05);
    expect(medianQuestionCount).toBeLessThanOrEqual(3);
  },
);
