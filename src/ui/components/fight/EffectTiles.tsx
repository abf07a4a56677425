import type { Effect } from '../../../core/character/effect';
import { formatSigned } from '../../../core/rating/term';
import type { CharacterHandle } from '../../../state/editing';
import { Button } from '../../controls/Button';
import { openScreen } from '../../navigation';
import { formatDuration, formatPool } from '../effect-text';

function formatHeadline(effect: Effect) {
  const modifier = effect.combat || effect.saves || effect.actions;
  return (
    formatPool(effect) ||
    (modifier ? formatSigned(modifier) : effect.skills ? `${formatSigned(effect.skills)}%` : '')
  );
}

export function EffectTiles({ subject }: { subject: CharacterHandle }) {
  const { effects } = subject.character;
  if (!effects?.length) return null;
  return (
    <div class="tiles">
      {effects.map((effect) => (
        <Button
          key={effect.id}
          class={`tile effect ${Math.min(effect.combat, effect.saves, effect.skills, effect.actions) < 0 ? 'bad' : 'magic'}`}
          aria-label={[effect.name, formatDuration(effect), formatHeadline(effect)]
            .filter(Boolean)
            .join(', ')}
          onClick={() => openScreen('effect', { subject, id: effect.id })}
        >
          <span>
            {effect.name} <small>{formatDuration(effect)}</small>
          </span>
          <b>{formatHeadline(effect)}</b>
        </Button>
      ))}
    </div>
  );
}
