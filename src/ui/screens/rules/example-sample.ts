import { signal } from '@preact/signals';
import { once } from 'es-toolkit';
import { ensureRules } from '../../../core/advancement/table-rules';
import type { Character, Rules } from '../../../core/character/character';

const sampleCharacter = signal<Character | undefined>();

/** The sample needs the sheet parser, so it is loaded only for a player who has no character to show. */
const loadSample = once(async () => {
  const sample = await (await import('../../components/sample')).loadSampleCharacter();
  if (sample.ok) sampleCharacter.value = sample.value;
});

/** Returns the sample under `rules`, or undefined until it has loaded. It subscribes the component. */
export function getSample(rules: Rules) {
  loadSample();
  return sampleCharacter.value && ensureRules(sampleCharacter.value, rules);
}
