import { expect, test, vi } from 'vitest';
import { BLANK_CHARACTER } from '../../src/catalog/blank-character';
import { createSession } from '../../src/state/session';

test('showing a linked character leaves the Party tab, and showing a saved one does not', () => {
  const { activeTab, setActiveCharacter } = createSession(vi.fn());
  activeTab.value = 'party';
  setActiveCharacter({ ...BLANK_CHARACTER, id: 'saved' });
  expect(activeTab.value).toBe('party');
  setActiveCharacter({ ...BLANK_CHARACTER, id: 'linked' }, true);
  expect(activeTab.value).toBe('skills');
});
