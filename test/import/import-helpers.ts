import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../src/core/character/attribute';
import type { Character } from '../../src/core/character/character';
import { applyActiveForm } from '../../src/core/character/forms';
import { listCombatOptions } from '../../src/core/combat/combat-options';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { getActiveCounters, getRemainingAmount } from '../../src/core/combat/counters';
import { getPowerCost, getTreatmentBonus } from '../../src/core/combat/roll-prompts';
import { findById } from '../../src/core/id';
import { buildSkillCheck } from '../../src/core/rating/checks';
import { listSkillRollOptions } from '../../src/core/rating/skill-roll-options';
import { formatFormula } from '../../src/core/roll/formula';
import { computeBookRating } from '../../src/core/rules/by-the-book';
import { buildCharacter } from '../../src/import/builder/build-character';
import { describeField } from '../../src/import/describe-field';
import { parseSheetsFromText } from '../../src/import/parse-input';
import { formatCheckTarget } from '../../src/ui/components/result/summary';
import { getErrorMessage } from '../support/error-message';

export const readSheetFixture = (name: string) =>
  readFileSync(new URL(`../fixtures/sheets/${name}`, import.meta.url), 'utf8');

export function unwrapResult(result) {
  if (!result.ok) throw new Error(getErrorMessage(result));
  return result.value;
}

/** Returns the full lines of `text` that `spans` cover. */
export const getAnnotatedLines = ({ text }, { spans }) =>
  text.slice(
    text.lastIndexOf('\n', spans[0]?.start) + 1,
    `${text}\n`.indexOf('\n', spans.at(-1)?.end),
  );

/** Parses `text` and builds each character in it, leaving all questions unanswered. */
export async function importSheets(text: string) {
  return unwrapResult(await parseSheetsFromText(text)).map((sheet) => ({
    reading: sheet,
    character: unwrapResult(buildCharacter(sheet)),
    questions: sheet.annotations.filter(({ choices }) => choices),
  }));
}

export const importSheet = async (text: string) => (await importSheets(text))[0];

/**
 * Builds a failure message: the line of `sheet` that best matches `subject`, and the fields parsed
 * from it.
 */
export function explainMismatch(sheet, subject: string) {
  const normalizeText = (text) => text.toLowerCase().replace(/[.,]/g, '');
  const words = normalizeText(subject).match(/\p{L}{3,}|\d+/gu) ?? [];
  const lines = sheet.text.split('\n').map((line) => {
    const parsedLabels = sheet.annotations
      .filter((annotation) => getAnnotatedLines(sheet, annotation) === line)
      .flatMap(
        ({ fields, choices }) =>
          choices?.map(({ label }) => `${label}?`) ?? fields.map(describeField),
      );
    const summary = `${JSON.stringify(line)} gave [${parsedLabels.join('; ')}]`;
    return {
      summary,
      matchCount: words.filter((word) => normalizeText(summary).includes(word)).length,
    };
  });
  return `${subject}  <=  ${lines.toSorted((a, b) => b.similarity - a.similarity)[0]?.shown}`;
}

export function expectNoMismatches(sheet, mismatches) {
  const message = mismatches.map((mismatch) => `${explainMismatch(sheet, mismatch)}\n`).join('');
  expect.soft(mismatches.length, message).toBe(0);
}

function formatCombatValue(character: Character, request) {
  if (request.kind === 'counter') {
    const counter = findById(getActiveCounters(character), request.id);
    const remaining = getRemainingAmount(counter);
    return counter.kind === 'tally' ? `${remaining}` : `${remaining} of ${counter.max}`;
  }
  const { formula, checks } = buildCombatRoll(character, request)?.spec ?? { checks: [] };
  const price = request.kind === 'power' && getPowerCost(character, request);
  if (price) return `${price.cost ?? '?'} ${price.unit}`;
  if (!checks[0]) return formula ? formatFormula(formula) : '';
  const bonus = getTreatmentBonus(character, request);
  return bonus === undefined ? formatCheckTarget(checks[0]) : `+${bonus}%`;
}

/** Lists the buttons of the skills and combat tabs, with their accessible names. */
export function listRollButtons(character: Character) {
  const describeButton = ({ label, request }, valueText) => ({
    label,
    kind: request.kind,
    name: `${label} ${valueText}`.trim(),
  });
  return [
    ...listSkillRollOptions(character).flatMap((button) => {
      const check = buildSkillCheck(character, button.request);
      return check ? describeButton(button, formatCheckTarget(check)) : [];
    }),
    ...listCombatOptions(character).map((button) =>
      describeButton(button, formatCombatValue(character, button.request)),
    ),
  ];
}

/**
 * Lists the name, level and attributes ("Name: Mara", "Level 3", "PS 18"), then each button's
 * accessible name.
 */
export function listDisplayedValues(character: Character) {
  const { attributes } = applyActiveForm(character);
  return [
    `Name: ${character.name}`,
    `Level ${character.level}`,
    ...ATTRIBUTES.filter((id) => attributes[id] !== null).map(
      (id) => `${ATTRIBUTE_NAMES[id].replaceAll('.', '')} ${attributes[id]}`,
    ),
    ...listRollButtons(character).map(({ name }) => name),
  ];
}

export const getSkillRatings = (character: Character) =>
  Object.fromEntries(
    character.skills.map((skill) => [
      skill.name,
      skill.parts.map((part) => computeBookRating(character, skill, part)),
    ]),
  );

export const getMoveBonuses = ({ moves, perception }: Character) => ({
  Perception: perception,
  ...Object.fromEntries(moves.map(({ name, bonus }) => [name, bonus])),
});

export const getCounterMaxima = (character: Character) =>
  Object.fromEntries(character.counters.map(({ name, max }) => [name, max]));
