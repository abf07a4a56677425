import { toPoolCounterId } from '../../../core/combat/effects';
import { findById } from '../../../core/id';
import { endEffect, startMeleeFor } from '../../../state/effects';
import { app } from '../../app';
import { describeEffect } from '../../components/effect-text';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { openScreen, type ScreenProps } from '../../navigation';

export function EffectDialog({ subject, id }: ScreenProps['effect']) {
  const effect = findById(subject.character.effects ?? [], id);
  if (!effect) return <Dialog title="Effect">This effect has ended.</Dialog>;
  const closeAnd = (action: () => void) => () => {
    closeDialog();
    action();
  };
  const footer = (
    <>
      {effect.pool && (
        <Button
          onClick={closeAnd(() =>
            openScreen('keypad', { subject, counterId: toPoolCounterId(effect) }),
          )}
        >
          Take a hit
        </Button>
      )}
      {effect.melees && (
        <Button onClick={closeAnd(() => startMeleeFor(app, subject))}>New melee</Button>
      )}
      <Button class="primary" onClick={closeAnd(() => endEffect(subject, effect))}>
        End it
      </Button>
    </>
  );
  return (
    <Dialog title={effect.name} footer={footer}>
      <p class="panel">{describeEffect(effect)}</p>
      {effect.melees && (
        <p class="muted">It counts down by 1 at each new melee, or when you roll initiative.</p>
      )}
    </Dialog>
  );
}
