import type { Effect } from '../../core/character/effect';
import { formatSigned } from '../../core/rating/term';
import { formatCount } from '../controls/formatting';

export const formatDuration = ({ melees }: Effect) =>
  melees ? `${formatCount(melees, 'melee')} left` : '';

export const formatPool = ({ pool }: Effect) =>
  pool ? `${Math.max(0, pool.max - pool.spent)} ${pool.kind === 'mdc' ? 'M.D.C.' : 'S.D.C.'}` : '';

/** What the effect changes, in full. */
export const describeEffect = (effect: Effect) =>
  [
    effect.combat && `${formatSigned(effect.combat)} to initiative, strike, parry and dodge`,
    effect.saves && `${formatSigned(effect.saves)} to saves`,
    effect.skills && `${formatSigned(effect.skills)}% to skills`,
    effect.actions &&
      `${formatSigned(effect.actions)} ${Math.abs(effect.actions) === 1 ? 'action' : 'actions'}`,
    formatPool(effect),
    formatDuration(effect) || 'until it is ended',
  ]
    .filter(Boolean)
    .join(' · ');
