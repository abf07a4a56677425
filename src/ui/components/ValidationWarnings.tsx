import { getValidationWarnings } from '../../core/advancement/validation-warnings';
import type { Character } from '../../core/character/character';

export function ValidationWarnings({ character }: { character: Character }) {
  const warnings = getValidationWarnings(character);
  if (!warnings.length) return null;
  return (
    <div class="panel misfits" role="alert">
      <b>Choices that no longer fit</b>
      <ul>
        {warnings.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
