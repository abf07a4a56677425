import { upperFirst } from 'es-toolkit';
import type { Damage } from '../../../core/combat/damage';
import {
  type Exchange,
  getExchangeOutcome,
  getExchangeStage,
  isHalvedByImpact,
} from '../../../core/fight/exchange';
import { isolateName } from '../../../core/isolate-name';
import type { LogEntry } from '../../../core/roll/log-entry';
import { ensurePeriod, formatShortfalls } from './combat-summary';
import { joinTruthy, type RollSummary } from './summary';

const DEFENCE_NAMES = { parry: 'Parry', dodge: 'Dodge', none: 'No defence' };
const AVOIDED_VERDICTS = { parry: 'Parried', dodge: 'Dodged', none: 'Avoided' };

const formatDamageAmount = ({ amount, isMega }: Damage) =>
  isMega ? `${amount} M.D.` : `${amount} damage`;

const MAX_FULL_NAME_LENGTH = 16;

/** Reduces a long `name` to its first word and trailing number, so that two names fit on one line. */
const shortenName = (name: string) =>
  name.length > MAX_FULL_NAME_LENGTH ? name.replace(/^(.{3}\S*) .*?( \d+)?$/, '$1$2') : name;

const formatTotal = ({ total, isNatural20 }: NonNullable<Exchange['strike']>) =>
  isNatural20 ? `${total} (natural 20)` : `${total}`;

function formatHit({ location, taken, damage }: Exchange) {
  if (location?.route === 'deflected') return `No harm, natural A.R. ${location.armourRating}`;
  if (taken?.isHalved && damage)
    return `Halved to ${formatDamageAmount({ ...damage, amount: taken.amount })}`;
  if (location?.route === 'pastArmour') return `Hit past A.R. ${location.armourRating}`;
  if (location?.route === 'armour') return 'Hit the armour';
  return location?.route === 'pool' && damage ? `Hit for ${formatDamageAmount(damage)}` : 'Hit';
}

function formatExchangeVerdict(exchange: Exchange) {
  const { defence, impact, taken } = exchange;
  const outcome = getExchangeOutcome(exchange);
  if (outcome === 'missed')
    return exchange.ruling && defence ? AVOIDED_VERDICTS[defence.kind] : 'Missed';
  if (!defence) return 'Defend?';
  if (outcome === 'avoided') return AVOIDED_VERDICTS[defence.kind];
  if (outcome === 'undecided' && !taken)
    return `${DEFENCE_NAMES[defence.kind]} ${defence.roll?.total}`;
  return impact && !taken && isHalvedByImpact(exchange) ? 'Hit, and halved' : formatHit(exchange);
}

function formatDefence(exchange: Exchange) {
  const { defence, strike } = exchange;
  if (!defence?.roll) return '';
  const hasFailed = !!strike && getExchangeOutcome({ ...exchange, ruling: undefined }) === 'hit';
  return `${DEFENCE_NAMES[defence.kind]} ${formatTotal(defence.roll)}${hasFailed ? ' failed' : ''}`;
}

function formatDamageStep(exchange: Exchange) {
  const { damage, location, taken } = exchange;
  if (taken?.changes.length)
    return taken.changes
      .map(
        ({ name, before, after, shortfall }) =>
          `${isolateName(name)} ${before} → ${after}${shortfall ? `, ${shortfall} left over` : ''}`,
      )
      .join(', ');
  const stage = getExchangeStage(exchange);
  if (!damage || (!taken && (stage === 'done' || getExchangeOutcome(exchange) === 'missed')))
    return '';
  if (taken)
    return location
      ? `too little to harm ${location.counterName}`
      : `${formatDamageAmount({ ...damage, amount: taken.amount })} taken`;
  const amountText = formatDamageAmount(damage);
  if (!location || location.route === 'deflected') return amountText;
  const counterName = isolateName(location.counterName);
  const { amount = damage.amount } = location;
  if (damage.amount && !amount) return `${amountText}, too little to harm ${counterName}`;
  return `${amountText}${amount === damage.amount ? '' : `, as ${amount}`} to ${counterName}`;
}

/** Tells the whole exchange. `attack` summarizes the roll that began it, which a called attack lacks. */
export function summarizeExchange(
  entry: Partial<LogEntry>,
  exchange: Exchange,
  attack?: RollSummary,
): RollSummary {
  const { strike, target, impact, ruling, hitTarget, damage } = exchange;
  const outcome = getExchangeOutcome(exchange);
  const verdict = formatExchangeVerdict(exchange);
  const isHarmless =
    outcome === 'missed' ||
    outcome === 'avoided' ||
    (!!exchange.defence && exchange.location?.route === 'deflected');
  const steps = [
    outcome === 'missed' && !ruling && `needed ${hitTarget}`,
    formatDefence(exchange),
    impact &&
      `roll with impact ${impact.total}${strike && !isHalvedByImpact(exchange) ? ' failed' : ''}`,
    ruling && 'overruled',
    damage &&
      entry.roll?.damage &&
      entry.roll.damage.total !== damage.amount &&
      `changed to ${formatDamageAmount(damage)}`,
  ];
  const isPending = getExchangeStage(exchange) === 'damage' && !!damage;
  const damageText = formatDamageStep(exchange);
  const calledText = joinTruthy(
    ' for ',
    strike && `Strike ${formatTotal(strike)}`,
    damage && formatDamageAmount(damage),
  );
  const attackName = target
    ? joinTruthy(
        ' → ',
        isolateName(shortenName(entry.rollerName ?? '')),
        isolateName(shortenName(target.name)),
      )
    : attack?.name;
  const name = (attack ? attackName : calledText) || 'An attack';
  return {
    name,
    suffix: attack && !target ? attack.suffix : '',
    die: `${strike?.total ?? exchange.defence?.roll?.total ?? damage?.amount ?? '–'}`,
    shape: strike || exchange.defence?.roll ? 'd20' : 'box',
    highlight: isHarmless ? undefined : attack?.highlight,
    verdict,
    tone: isHarmless ? 'good' : exchange.defence && outcome === 'hit' ? 'bad' : 'neutral',
    detail: joinTruthy(
      ' · ',
      attack?.highlight === 'critical' && 'Critical',
      formatShortfalls(entry.changes ?? []),
      ...steps,
    ),
    footnote: damageText,
    sentence: joinTruthy(
      ' ',
      attack ? attack.sentence : ensurePeriod(name),
      attack && target && `Target ${target.name}.`,
      ensurePeriod(verdict),
      [...steps, damageText].some(Boolean) &&
        ensurePeriod(upperFirst(joinTruthy(', ', ...steps, damageText))),
      isPending && 'Not taken yet.',
    ),
  };
}
