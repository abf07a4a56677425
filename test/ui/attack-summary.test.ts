import { expect, test } from 'vitest';
import { createWeapon } from '../../src/core/character/gear-factories';
import { buildCombatRoll } from '../../src/core/combat/combat-roll';
import { summarizeLogEntry } from '../../src/ui/components/result/summarize';
import { formatVerdict } from '../../src/ui/components/result/summary';
import { makeCharacter } from '../support/characters';
import { resolveWithDice } from '../support/contests';

const RIFLE = createWeapon('Rifle', { damage: '2D6 M.D.', bonuses: [{ to: 'strike', amount: 6 }] });

function getVerdict(natural, targetNumber) {
  const request = { kind: 'weapon', id: RIFLE.id, against: targetNumber };
  const { spec } = buildCombatRoll(makeCharacter({ weapons: [RIFLE] }), request);
  return formatVerdict(summarizeLogEntry({ roll: resolveWithDice(spec, [natural, 3, 5]) }));
}

test('an attack without a target number reports a natural 1, and does not claim a hit', () => {
  expect([1, 2, 20].map((natural) => getVerdict(natural))).toEqual([
    'Natural 1',
    '8 M.D. on a hit',
    'Critical! 16 M.D.',
  ]);
});

test('with a target number, a natural 1 is evaluated by its total', () => {
  expect([getVerdict(1, 7), getVerdict(1, 8)]).toEqual(['✓ 8 M.D.', '✕ Failure']);
});
