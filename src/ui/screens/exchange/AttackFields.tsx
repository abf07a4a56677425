import { MAX_AMOUNT } from '../../../core/limits';
import type { CalledAttack } from '../../../state/exchange';
import { SegmentedControl, Switch } from '../../controls/Choices';
import { OptionalNumberField } from '../../controls/Fields';

type Props = {
  attack: CalledAttack;
  isMega: boolean;
  onChange: (attack: CalledAttack, isMega: boolean) => void;
};

/** The strike and the damage, either of which may be left empty. */
export function AttackFields({ attack: { strike, damage }, isMega, onChange }: Props) {
  return (
    <>
      <div class="pairs">
        <OptionalNumberField
          label="Strike total"
          min={0}
          value={strike?.total ?? null}
          onChange={(total) =>
            onChange(
              {
                damage,
                strike: total === null ? undefined : { isNatural20: false, ...strike, total },
              },
              isMega,
            )
          }
        />
        <OptionalNumberField
          label="Damage"
          min={0}
          max={MAX_AMOUNT}
          value={damage?.amount ?? null}
          onChange={(amount) =>
            onChange({ strike, damage: amount === null ? undefined : { amount, isMega } }, isMega)
          }
        />
      </div>
      <SegmentedControl
        label="Scale"
        options={[false, true]}
        getLabel={(option) => (option ? 'M.D.' : 'S.D.C.')}
        value={isMega}
        onChange={(option) =>
          onChange({ strike, damage: damage && { ...damage, isMega: option } }, option)
        }
      />
      <div class="list">
        <Switch
          label="Natural 20"
          help="Only a natural 20 avoids it. Give the damage already doubled."
          isOn={!!strike?.isNatural20}
          onChange={(isNatural20) =>
            onChange({ damage, strike: { total: strike?.total ?? 20, isNatural20 } }, isMega)
          }
        />
      </div>
    </>
  );
}
