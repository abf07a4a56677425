import { difference } from 'es-toolkit';
import { expect, test } from 'vitest';
import { STEPS } from './steps';
import { runWalk, STEPS_PER_WALK } from './walk';

const DURATION_SECONDS = Number(process.env.WALK_SECONDS ?? 0);
const SEED = Number(process.env.WALK_SEED ?? 0);
/** The default run takes seeds from 1 until it has covered every step, within these limits. */
const MIN_WALK_COUNT = 8;
const MAX_WALK_COUNT = 20;

/** Returns the names of the walk's events. */
async function runWalkWithTrace(seed) {
  const events = [];
  try {
    await runWalk(seed, (name) => events.push(name));
  } catch (error) {
    error.message += `${events.join('; ')}\nRepeat with WALK_SEED=${seed} npx vitest run walk`;
    throw error;
  }
  return events;
}

test.skipIf(DURATION_SECONDS || SEED)(
  'the invariants hold for the default walks, which cover every step and kill point',
  async () => {
    let missingEvents = [
      ...Object.keys(STEPS),
      ...['database.put', 'database.commit', 'database.acknowledge', 'cache.put'].map(
        (call) => `kill before ${call}`,
      ),
      'refused: historyChanged',
      'a tab misses the wipe',
    ];
    for (let seed = 1; seed <= (missingEvents.length ? MAX_WALK_COUNT : MIN_WALK_COUNT); seed++)
      missingEvents = difference(missingEvents, await runWalkWithTrace(seed));
    expect(missingEvents).toEqual([]);
  },
);

test.runIf(SEED)('the invariants hold for the walk of WALK_SEED', async () => {
  await runWalkWithTrace(SEED);
});

test.runIf(DURATION_SECONDS)(
  'the invariants hold for random walks from a random seed',
  { timeout: (DURATION_SECONDS + 60) * 1000 },
  async () => {
    const deadline = performance.now() + DURATION_SECONDS * 1000;
    const firstSeed = 1 + Math.floor(Math.random() * 1e9);
    let seed = firstSeed;
    for (; performance.now() < deadline; seed++) await runWalkWithTrace(seed);
    console.log(`Walked seeds ${firstSeed} to ${seed - 1}, ${STEPS_PER_WALK} steps each.`);
  },
);
