import { afterEach, beforeEach, expect, test } from 'vitest';
import type { App } from '../../src/state/app';
import { saveCharacter } from '../../src/state/characters';
import { type CharacterHandle, createActiveCharacterHandle } from '../../src/state/editing';
import { findStep } from '../../src/state/history';
import { createEditorSession } from '../../src/ui/screens/editor/editor-session';
import { undoStep, withFields } from '../state/helpers';
import { makeCharacter } from '../support/characters';
import { closeBrowser, openBrowser, openTab, syncTab } from '../support/tab';

const ANN = makeCharacter({ id: 'ann', perception: 0 });

let tab: App;
let ann: CharacterHandle;
beforeEach(async () => {
  openBrowser();
  tab = await openTab();
  saveCharacter(tab, ANN);
  ann = createActiveCharacterHandle(tab);
  await syncTab(tab);
});
afterEach(closeBrowser);

function typeValues(...values) {
  const { subject } = createEditorSession(ann);
  for (const perception of values) subject.edit(withFields({ perception }));
}

test('typing 125 is one step, and Undo keeps an earlier edit of another field', () => {
  ann.edit(withFields({ name: 'Zoe' }));
  typeValues(1, 12, 125);
  expect(ann.character.perception).toBe(125);
  undoStep(tab);
  expect(ann.character).toMatchObject({ perception: 0, name: 'Zoe' });
});

test('retyping the original value leaves no undo step', () => {
  typeValues(1);
  expect(findStep(tab, 'undo').label).toBe('change of Perception');
  typeValues(0);
  expect(findStep(tab, 'undo')).toBeUndefined();
});
