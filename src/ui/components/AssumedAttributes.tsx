import { useState } from 'preact/hooks';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../core/character/attribute';
import type { Check } from '../../core/roll/check';
import type { CharacterHandle } from '../../state/editing';
import { OptionalNumberField } from '../controls/Fields';

export const listAssumedAttributes = (checks: (Check | undefined)[]) =>
  checks.flatMap((check) => check?.terms.flatMap(({ assumed }) => assumed ?? []) ?? []);

/** Input fields for the unknown attributes that a rule assumes to be 10. */
export function AssumedAttributes({
  subject,
  attributes,
}: {
  subject: CharacterHandle;
  attributes: Attribute[];
}) {
  // Keeps a field visible after its first digit, when the attribute is no longer assumed.
  const [answered, setAnswered] = useState<Attribute[]>([]);
  const visibleAttributes = ATTRIBUTES.filter(
    (id) => attributes.includes(id) || answered.includes(id),
  );
  if (!visibleAttributes.length) return null;
  function setAttribute(attribute: Attribute, value: number | null) {
    setAnswered([...answered, attribute]);
    subject.edit((character) => ({
      ...character,
      attributes: { ...character.attributes, [attribute]: value },
    }));
  }
  return (
    <div class="panel stack">
      <p class="muted">
        These rules need attributes that you have not given. Until then, 10 is assumed.
      </p>
      <div class="fields attributes">
        {visibleAttributes.map((id) => (
          <OptionalNumberField
            key={id}
            label={ATTRIBUTE_NAMES[id]}
            min={0}
            placeholder="10?"
            value={subject.character.attributes[id]}
            onChange={(value) => setAttribute(id, value)}
          />
        ))}
      </div>
    </div>
  );
}
