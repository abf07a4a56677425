import { signal } from '@preact/signals';
import type { ModifierScale, Modifiers } from '../core/roll/modifiers';

const createModifierState = () => ({ amount: signal(0), isLocked: signal(false) });

export function createDockModifiers() {
  /** The dock's two modifiers. Each applies to one roll on its scale, unless `isLocked` is set. */
  const dockModifierState = { percent: createModifierState(), d20: createModifierState() };

  const getDockModifiers = (): Modifiers => ({
    percent: dockModifierState.percent.amount.value,
    d20: dockModifierState.d20.amount.value,
  });

  function consumeDockModifier(scale: ModifierScale) {
    if (!dockModifierState[scale].isLocked.value) dockModifierState[scale].amount.value = 0;
  }

  function clearDockModifiers() {
    for (const { amount, isLocked } of Object.values(dockModifierState)) {
      amount.value = 0;
      isLocked.value = false;
    }
  }

  return { dockModifierState, getDockModifiers, consumeDockModifier, clearDockModifiers };
}
