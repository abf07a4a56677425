import type { Weapon } from '../../../core/character/gear';
import { updateActiveGearItem } from '../../../core/character/gear-owners';
import {
  getRollOptionKey,
  type RollOption as RollButton,
} from '../../../core/character/roll-request';
import {
  isFireModeSelected,
  resolveFireMode,
  selectFireMode,
} from '../../../core/combat/fire-modes';
import { needsProficiencyChoice } from '../../../core/combat/proficiency-matching';
import { getWeaponRange } from '../../../core/combat/weapons';
import type { CharacterHandle } from '../../../state/editing';
import { Button } from '../../controls/Button';
import { openScreen } from '../../navigation';
import { CombatTile } from '../tiles/CombatTile';

type Props = { subject: CharacterHandle; weapon: Weapon; buttons: RollButton[] };

const WEAPON_KIND_LABELS = { melee: 'in hand', thrown: 'thrown', ranged: 'ranged' };

export function WeaponRow({ subject, weapon, buttons }: Props) {
  const { id, name, kind, fireModes, fireModeId, actions } = weapon;
  const range = getWeaponRange(subject.character, weapon);
  const actionCost = resolveFireMode(weapon, fireModeId)?.actions ?? actions;
  const question = kind ? needsProficiencyChoice(subject.character, weapon) && 'W.P.?' : 'kind?';
  const note = [
    kind && WEAPON_KIND_LABELS[kind],
    range && `${range} ${weapon.rangeUnit}`,
    actionCost > 1 && `${actionCost} actions`,
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <div class="weapon">
      <div>
        {buttons.map((button, index) => (
          <CombatTile
            key={getRollOptionKey(button.request)}
            {...{ subject, button }}
            {...(index
              ? { variant: 'stacked', caption: button.request.use ?? 'shots' }
              : { caption: name, valueCaption: button.request.use ?? 'strike', note })}
          />
        ))}
        {question && (
          <Button
            class="tile stacked fold"
            aria-label={`${name}: ${question}`}
            onClick={() => openScreen('gear', { subject, list: 'weapons', id })}
          >
            {question}
          </Button>
        )}
      </div>
      {fireModes.length > 0 && (
        <div class="ways">
          {[{ id: null, name: 'single' }, ...fireModes].map((fireMode) => (
            <Button
              key={fireMode.id}
              aria-label={`${name}: ${fireMode.name}`}
              aria-pressed={isFireModeSelected(weapon, fireMode.id)}
              onClick={() =>
                subject.edit((character) =>
                  updateActiveGearItem(
                    character,
                    'weapons',
                    id,
                    selectFireMode(weapon, fireMode.id),
                  ),
                )
              }
            >
              {fireMode.name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
