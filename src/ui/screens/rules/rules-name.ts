import type { Rules } from '../../../core/character/character';
import { findPreset } from '../../../core/rules/presets';
import { formatCount } from '../../controls/formatting';

export const formatRulesName = ({ enabled }: Rules) =>
  findPreset(enabled)?.name ?? formatCount(enabled.length, 'house rule');
