import type { Effect } from '../core/character/effect';
import { parseEffect } from '../core/combat/parse-effect';
import type { Action } from '../store/command';
import { isInFight } from '../store/fight';
import { getSetting } from '../store/workspace';
import type { App } from './app';
import { dispatch } from './commands';
import type { CharacterHandle } from './editing';
import { startNewMelee } from './fight';

/** Puts the effect of `line` on each of `subjects`, as one step. Returns false if it was refused. */
export function addEffectLine(app: App, subjects: CharacterHandle[], line: string) {
  const actions = subjects.flatMap(({ target, character }): Action[] => {
    const effect = parseEffect(line, character.level);
    return effect.ok ? [{ type: 'startEffect', target, effect: effect.value }] : [];
  });
  const [first] = subjects;
  if (!first || actions.length < subjects.length) return false;
  const step = {
    label: 'new effect',
    characterId: subjects.length === 1 ? first.target.id : undefined,
  };
  if (!dispatch(app, actions, step, first.store)) return false;
  dispatch(app, [{ type: 'rememberEffectLine', line: line.trim() }]);
  return true;
}

export const endEffect = (subject: CharacterHandle, { id, name }: Effect) =>
  subject.dispatch([{ type: 'endEffect', target: subject.target, id }], {
    label: `end of ${name}`,
  });

/** Starts the fight's next melee if `subject` is in one, and otherwise its own. */
export function startMeleeFor(app: App, subject: CharacterHandle) {
  if (getSetting(subject.store, 'fight').melee && isInFight(subject.store, subject.target))
    startNewMelee(app);
  else
    subject.dispatch([{ type: 'startOwnMelee', target: subject.target }], { label: 'new melee' });
}
