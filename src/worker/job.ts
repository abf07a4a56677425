import { createFairRoller, createPresetRoller } from '../core/roll/dice';
import { resolveRoll } from '../core/roll/resolve-roll';
import type { RollSpec } from '../core/roll/roll';

/** `manualDice` holds the faces of dice that the player rolled by hand. */
export type RollJob = { id: number; spec: RollSpec; manualDice: (number | null)[] };

const rollDie = createFairRoller(() => crypto.getRandomValues(new Uint32Array(1))[0] as number);

export const runRollJob = ({ spec, manualDice }: RollJob) =>
  resolveRoll(spec, createPresetRoller(manualDice, rollDie));
