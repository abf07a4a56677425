import type { Power } from '../../../core/character/gear';
import { createUniqueId, hashNameToId, updateById, withoutId } from '../../../core/id';
import { AddByName } from '../../controls/AddByName';
import { RemoveButton } from '../../controls/Lists';
import { COUNT_BOUNDS, createFieldRenderers } from './field-renderers';

type Props = { item: Power; onChange: (patch: Partial<Power>) => void };

/** The further dice or percentages of a power. */
export function ExtraRollFields({ item: { extraRolls = [] }, onChange }: Props) {
  const setRolls = (rolls: typeof extraRolls) =>
    onChange({ extraRolls: rolls.length ? rolls : undefined });
  return (
    <>
      {extraRolls.map((roll) => {
        const { renderDiceField, renderOptionalNumberField } = createFieldRenderers(roll, (patch) =>
          setRolls(updateById(extraRolls, roll.id, patch)),
        );
        return (
          <fieldset key={roll.id} class="panel stack" aria-label={roll.name}>
            <div class="row">
              <b class="grow">{roll.name}</b>
              <RemoveButton
                name={roll.name}
                onClick={() => setRolls(withoutId(extraRolls, roll.id))}
              />
            </div>
            <div class="pairs">
              {renderDiceField('dice', 'Dice')}
              {renderOptionalNumberField('percent', 'Percentage', COUNT_BOUNDS)}
            </div>
          </fieldset>
        );
      })}
      <AddByName
        label="A further roll of this power"
        existingNames={extraRolls.map(({ name }) => name)}
        onAdd={(name) =>
          setRolls([
            ...extraRolls,
            { name, id: createUniqueId(hashNameToId(name), extraRolls), dice: '', percent: null },
          ])
        }
      />
    </>
  );
}
