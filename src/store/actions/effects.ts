import { uniq } from 'es-toolkit';
import type { Effect } from '../../core/character/effect';
import { addEffect, advanceEffects, removeEffect } from '../../core/combat/effects';
import { withAllActions } from '../../core/fight/turns';
import { type CharacterRef, updateCharacter } from '../characters';
import { getSetting, type Workspace } from '../workspace';

const MAX_RECENT_EFFECTS = 8;

export function startEffect(
  workspace: Workspace,
  { target, effect }: { target: CharacterRef; effect: Effect },
) {
  updateCharacter(workspace, target, (character) => addEffect(character, effect));
}

export function endEffect(
  workspace: Workspace,
  { target, id }: { target: CharacterRef; id: string },
) {
  updateCharacter(workspace, target, (character) => removeEffect(character, id));
}

/** A new melee for one character, who is in no fight on this phone. */
export function startOwnMelee(workspace: Workspace, { target }: { target: CharacterRef }) {
  updateCharacter(workspace, target, (character) => withAllActions(advanceEffects(character)));
}

export function rememberEffectLine(workspace: Workspace, { line }: { line: string }) {
  workspace.setSetting(
    'recentEffects',
    uniq([line, ...getSetting(workspace, 'recentEffects')]).slice(0, MAX_RECENT_EFFECTS),
  );
}
