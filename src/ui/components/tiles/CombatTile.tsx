import type { Character } from '../../../core/character/character';
import { applyActiveForm } from '../../../core/character/forms';
import {
  getRollOptionKey,
  type RollOption,
  type RollRequest,
} from '../../../core/character/roll-request';
import { listCombatOptions, listUnlistedMoveOptions } from '../../../core/combat/combat-options';
import { buildCombatRoll } from '../../../core/combat/combat-roll';
import type { Cost } from '../../../core/combat/costs';
import { getActiveCounters, getRemainingAmount } from '../../../core/combat/counters';
import { getPowerCost, getTreatmentBonus } from '../../../core/combat/roll-prompts';
import { findById } from '../../../core/id';
import { formatFormula } from '../../../core/roll/formula';
import { withModifier } from '../../../core/roll/modifiers';
import { createCombatAction, shouldAskPsionicSave } from '../../../state/combat';
import { type CharacterHandle, createActiveCharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { openScreen } from '../../navigation';
import { activeCharacter, getDockModifiers } from '../../session';
import { formatCheckTarget } from '../result/summary';
import { CheckTile, Tile } from './Tile';
import './combat-tile.css';

type Props = {
  subject: CharacterHandle;
  button: RollOption;
  variant?: string;
  caption?: string;
  valueCaption?: string;
  note?: string;
};

/** Above this count, actions are shown as a number instead of pips. */
export const MAX_PIPS = 12;

export const Pips = ({ remaining, count }: { remaining: number; count: number }) =>
  Array.from({ length: count }, (_, index) => (
    <i key={index} class={index < remaining ? 'left' : ''} />
  ));

function CounterTile({ subject, variant = '', ...props }: Props) {
  const { character } = subject;
  const counter = findById(getActiveCounters(character), props.button.request.id);
  if (!counter) return null;
  const { id, kind, max, armourRating } = counter;
  const remaining = getRemainingAmount(counter);
  const openKeypad = () =>
    subject.onSelect
      ? subject.onSelect(props.button.request)
      : openScreen('keypad', { subject, counterId: id });
  if (kind === 'tally')
    return (
      <Tile
        {...props}
        {...{ character, variant }}
        valueText={`${remaining}`}
        onOpenOptions={openKeypad}
      />
    );
  const pipCount =
    kind === 'actions' && Math.max(remaining, max) <= MAX_PIPS ? Math.max(remaining, max) : 0;
  const tone = kind === 'ppe' || kind === 'isp' ? 'magic' : remaining * 4 > max ? 'good' : 'bad';
  return (
    <Tile
      {...props}
      character={character}
      variant={`${variant} ${pipCount ? 'pips' : `gauge ${tone}`}`}
      valueText={`${remaining} of ${max}`}
      valueContent={pipCount ? <Pips remaining={remaining} count={pipCount} /> : remaining}
      note={armourRating ? `A.R. ${armourRating}` : undefined}
      fillRatio={pipCount ? 0 : Math.max(0, remaining) / Math.max(1, max)}
      onOpenOptions={openKeypad}
    />
  );
}

/** Says which of `costs`, other than actions, cannot be paid. */
function formatShortage(character: Character, costs: Cost[]) {
  const counters = getActiveCounters(character);
  for (const { counterId, amount } of costs) {
    const counter = findById(counters, counterId);
    const remaining = counter ? getRemainingAmount(counter) : amount;
    if (counter?.kind !== 'actions' && remaining < amount)
      return counter?.kind === 'ammo' && !remaining ? 'empty' : `${amount - remaining} short`;
  }
}

export function CombatTile(allProps: Props) {
  const { subject, ...props } = allProps;
  const { character } = subject;
  const { request } = props.button;
  if (request.kind === 'counter') return <CounterTile {...allProps} />;
  const builtRoll = buildCombatRoll(character, request);
  if (!builtRoll) return null;
  const { spec, error } = builtRoll;
  const {
    formula,
    saveAgainst,
    checks: [check],
  } = spec;
  const dice = formula ? formatFormula(formula) : error ? 'dice?' : '';
  const unpaidNote = formatShortage(character, builtRoll.costs);
  const optionsOnlyProps = {
    ...props,
    character,
    onOpenOptions: () =>
      subject.onSelect
        ? subject.onSelect(request)
        : openScreen('combatOptions', { subject, request }),
  };
  // With an error, a tap opens the options dialog, which displays it.
  const rollProps =
    error || subject.onSelect
      ? optionsOnlyProps
      : { ...optionsOnlyProps, action: createCombatAction(subject, request) };

  if (request.kind === 'power') {
    const price = getPowerCost(character, request);
    const hasVariableCost = price?.cost === null;
    const modifiedCheck = check && withModifier(check, getDockModifiers());
    const details = [
      unpaidNote,
      modifiedCheck && formatCheckTarget(modifiedCheck),
      dice && hasVariableCost ? `from ${dice}` : dice,
      saveAgainst && `save ${saveAgainst}`,
      !request.use && findById(applyActiveForm(character).powers, request.id)?.effect,
    ].filter(Boolean);
    const cost = price?.cost ?? '?';
    return (
      <Tile
        {...(hasVariableCost ? optionsOnlyProps : rollProps)}
        variant={`${price ? 'power magic' : request.use ? 'extra-roll' : 'dice'}${unpaidNote ? ' unpaid' : ''}${modifiedCheck?.modifier ? ' modified' : ''}`}
        valueText={price ? `${cost} ${price.unit}` : `${details.shift() ?? ''}`}
        valueContent={
          price && (
            <>
              {cost}
              <small>{price.unit}</small>
            </>
          )
        }
        note={details.join(' · ')}
      />
    );
  }
  if (!check) {
    // In a weapon's row, the damage unit replaces the caption. It follows the dice in the DOM, as
    // in the accessible name.
    const weaponRowProps = props.caption &&
      formula?.unit && {
        caption: '',
        valueContent: (
          <>
            {formatFormula({ ...formula, unit: '' })} <small>{formula.unit}</small>
          </>
        ),
      };
    return (
      <Tile
        {...rollProps}
        variant={`${props.variant ?? ''} dice`}
        valueText={dice}
        {...weaponRowProps}
      />
    );
  }
  const bonus = getTreatmentBonus(character, request);
  if (bonus !== undefined) return <Tile {...optionsOnlyProps} valueText={`+${bonus}%`} />;
  if (shouldAskPsionicSave(app, character, request))
    return <CheckTile {...optionsOnlyProps} baseCheck={check} note="needs ?" />;
  return (
    <CheckTile
      {...rollProps}
      baseCheck={check}
      variant={`${props.variant ?? ''}${unpaidNote ? ' unpaid' : ''}`}
      note={unpaidNote || (check.against === null ? props.note : `needs ${check.against}`)}
    />
  );
}

export function PinnedCombatTile({
  character,
  request,
}: {
  character: Character;
  request: RollRequest;
}) {
  const button = [...listCombatOptions(character), ...listUnlistedMoveOptions(character)].find(
    (option) => getRollOptionKey(option.request) === getRollOptionKey(request),
  );
  return button && activeCharacter.peek() ? (
    <CombatTile subject={createActiveCharacterHandle(app)} button={button} />
  ) : null;
}
