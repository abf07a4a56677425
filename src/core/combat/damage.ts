import type { Character } from '../character/character';
import type { Counter } from '../character/gear';
import { findById, hashNameToId } from '../id';
import { type Cost, computeHitCosts } from './costs';
import { getActiveCounters, getRemainingAmount } from './counters';
import { listPoolCounters, setPoolSpent } from './effects';

const SDC_PER_MEGA_DAMAGE = 100;

/** Lists the character's own counters that absorb damage, outermost first. Its own M.D.C. comes after worn M.D.C. */
function listOwnLayers(character: Character) {
  const pools = listPoolCounters(character);
  const counters = getActiveCounters(character).filter(
    ({ id, partOf, max }) => !partOf && max && !findById(pools, id),
  );
  const getLayerOrder = ({ id }: Counter) => Number(id === hashNameToId('M.D.C.'));
  return ['armour', 'mdc', 'sdc', 'hitPoints'].flatMap((layerKind) =>
    counters
      .filter(({ kind }) => kind === layerKind)
      .sort((a, b) => getLayerOrder(a) - getLayerOrder(b)),
  );
}

/** The pools of effects, newest first, and then the character's own layers. */
export const listDamageLayers = (character: Character) => [
  ...listPoolCounters(character),
  ...listOwnLayers(character),
];

const hasRemaining = (counter: Counter) => getRemainingAmount(counter) > 0;

/** The outermost layer that is not depleted, or else the innermost. */
export function findHitCounter(character: Character) {
  const layers = listDamageLayers(character);
  return layers.find(hasRemaining) ?? layers.at(-1);
}

/** True if the innermost damage layer is depleted, unless that layer is armour. */
export function isDown(character: Character) {
  const innermostLayer = listOwnLayers(character).at(-1);
  return !!innermostLayer && innermostLayer.kind !== 'armour' && !hasRemaining(innermostLayer);
}

export type Damage = { amount: number; isMega: boolean };

/** What a hit reaches. `deflected` is a hit at or under a natural A.R., which does nothing. */
export const HIT_ROUTES = ['pool', 'armour', 'pastArmour', 'body', 'deflected'] as const;

type HitLocation = { route: (typeof HIT_ROUTES)[number]; counter: Counter; armourRating?: number };

/** Without `strikeTotal`, no A.R. is passed and none deflects. */
function locateOwnHit(
  character: Character,
  strikeTotal: number | undefined,
): HitLocation | undefined {
  const layers = listOwnLayers(character);
  const isBody = (layer: Counter) =>
    layer.kind !== 'armour' && (layer.kind !== 'mdc' || layer === layers.at(-1));
  const body = layers.filter(isBody);
  const worn = layers.filter((layer) => !isBody(layer) && hasRemaining(layer));
  const stopping = worn.find(
    ({ armourRating }) => !armourRating || strikeTotal === undefined || strikeTotal <= armourRating,
  );
  if (stopping) return { route: 'armour', counter: stopping };
  const counter = body.find(hasRemaining) ?? body.at(-1);
  if (!counter) return;
  const naturalRating = body.find(({ armourRating }) => armourRating)?.armourRating;
  if (naturalRating && strikeTotal !== undefined && strikeTotal <= naturalRating)
    return { route: 'deflected', counter, armourRating: naturalRating };
  const armourRating = worn[0]?.armourRating ?? naturalRating;
  return armourRating && strikeTotal !== undefined
    ? { route: 'pastArmour', counter, armourRating }
    : { route: 'body', counter };
}

/** Finds the counter that a hit reaches first, or `counterId` if the table chose one. */
export function locateHit(
  character: Character,
  strikeTotal?: number,
  counterId?: string,
): HitLocation | undefined {
  const chosen = findById(getActiveCounters(character), counterId);
  if (chosen) return { route: 'body', counter: chosen };
  const pool = listPoolCounters(character).find(hasRemaining);
  return pool ? { route: 'pool', counter: pool } : locateOwnHit(character, strikeTotal);
}

/** S.D.C. damage to M.D.C. counts in whole hundreds. */
export function convertDamage({ amount, isMega }: Damage, { kind }: Counter) {
  if (isMega) return kind === 'mdc' ? amount : amount * SDC_PER_MEGA_DAMAGE;
  return kind === 'mdc' ? Math.floor(amount / SDC_PER_MEGA_DAMAGE) : amount;
}

/** Splits `damage` across the counters that it reaches. What an S.D.C. pool cannot take is a hit on the next layer. */
export function computeDamageCosts(
  character: Character,
  damage: Damage,
  strikeTotal?: number,
  counterId?: string,
): Cost[] {
  const location = locateHit(character, strikeTotal, counterId);
  if (!location || location.route === 'deflected') return [];
  const { route, counter } = location;
  const amount = convertDamage(damage, counter);
  const excess = amount - getRemainingAmount(counter);
  if (route !== 'pool' || counter.kind === 'mdc' || excess <= 0)
    return computeHitCosts(character, counter.id, amount);
  const withoutPool = setPoolSpent(character, counter.id, counter.max);
  return [
    { counterId: counter.id, amount: amount - excess },
    ...computeDamageCosts(withoutPool, { amount: excess, isMega: false }, strikeTotal),
  ];
}
