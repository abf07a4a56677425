import { useComputed, useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { CATALOG } from '../../../catalog/catalog';
import { getCharacterName } from '../../../core/character/character';
import { INITIATIVE_ID } from '../../../core/character/gear';
import { getRollOptionKey, type RollOption } from '../../../core/character/roll-request';
import { STANDARD_MOVES } from '../../../core/character/standard-moves';
import {
  hasPercentilePerception,
  listCommonPartyRolls,
  listPartySkillRolls,
} from '../../../core/roll/party-roll';
import { DEFAULT_PERCEPTION_BASE } from '../../../core/rules/percentile-perception';
import { createInitiativeAction, listStandingFoes } from '../../../state/fight';
import { createPartyAction, withGmRules } from '../../../state/party-roll';
import { getPartyPlayers } from '../../../store/fight';
import { app } from '../../app';
import { filterByLabel } from '../../components/filter-by-label';
import { Button } from '../../controls/Button';
import { SegmentedControl } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { NumberField, OptionalNumberField } from '../../controls/Fields';
import { EmptyState } from '../../controls/Lists';
import { openScreen } from '../../navigation';
import { dockModifierState, performRoll, showNotice } from '../../session';

const MAX_VISIBLE_OPTIONS = 40;

const getFoes = () => listStandingFoes(app);

const MEMBER_GETTERS = {
  players: () => getPartyPlayers(app.store),
  foes: getFoes,
  both: () => [...getPartyPlayers(app.store), ...getFoes()],
};
type MemberGroup = keyof typeof MEMBER_GETTERS;
const SIDE_CAPTIONS = { players: 'Players', foes: 'Foes', both: 'Both' };

export function GroupRollDialog() {
  const group = useSignal<MemberGroup>(getPartyPlayers(app.store).length ? 'players' : 'foes');
  const [query, setQuery] = useState('');
  const [targetNumber, setTargetNumber] = useState<number | null>(null);
  const [perceptionBase, setPerceptionBase] = useState<number | null>(null);
  const members = useComputed(() => withGmRules(app, MEMBER_GETTERS[group.value]()));
  const skillOptions = useComputed(() => listPartySkillRolls(members.value, CATALOG));
  const defaultOptions = listCommonPartyRolls(members.value, STANDARD_MOVES);
  const options = query.trim()
    ? filterByLabel([...defaultOptions, ...skillOptions.value], query)
    : defaultOptions;

  async function rollForGroup({ label, request }: RollOption) {
    const requestWithBase =
      request.kind === 'perception' ? { ...request, base: perceptionBase ?? undefined } : request;
    const option = { label, request: { ...requestWithBase, against: targetNumber ?? undefined } };
    const getMembers = MEMBER_GETTERS[group.value];
    const isInitiative = request.kind === 'move' && request.id === INITIATIVE_ID;
    const action = isInitiative
      ? createInitiativeAction(app, getMembers)
      : createPartyAction(app, getMembers, option, CATALOG);
    const untrainedMembers = action.listUnableMembers();
    if (untrainedMembers.length === members.value.length)
      return showNotice({ text: `Nobody here can roll ${label}.` });
    const entry = await performRoll(action);
    // Resets `targetNumber`, like a modifier, so that it does not apply to the next roll.
    setTargetNumber(null);
    if (entry) openScreen('breakdown', { logged: entry });
    if (untrainedMembers.length)
      showNotice({
        text: `No roll without training: ${untrainedMembers.map(getCharacterName).join(', ')}.`,
      });
  }

  return (
    <Dialog title="All roll" isTall>
      {getPartyPlayers(app.store).length > 0 && getFoes().length > 0 && (
        <SegmentedControl
          label="Who rolls"
          options={Object.keys(MEMBER_GETTERS) as MemberGroup[]}
          getLabel={(option) => SIDE_CAPTIONS[option]}
          value={group.value}
          onChange={(selectedGroup) => (group.value = selectedGroup)}
        />
      )}
      <div class="pairs">
        <OptionalNumberField
          label="Number to meet, d20"
          placeholder="The usual"
          min={0}
          value={targetNumber}
          onChange={setTargetNumber}
        />
        {hasPercentilePerception(members.value) && (
          <OptionalNumberField
            label="Perception base"
            placeholder={`${DEFAULT_PERCEPTION_BASE}`}
            min={0}
            value={perceptionBase}
            onChange={setPerceptionBase}
          />
        )}
        {(['d20', 'percent'] as const).map((scale) => (
          <NumberField
            key={scale}
            label={`Modifier, ${scale}`}
            value={dockModifierState[scale].amount.value}
            onChange={(amount) => (dockModifierState[scale].amount.value = amount)}
          />
        ))}
      </div>
      <input
        type="search"
        aria-label="Find a skill"
        placeholder="Find a skill"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <div class="pairs">
        {options.slice(0, MAX_VISIBLE_OPTIONS).map((option) => (
          <Button key={getRollOptionKey(option.request)} onClick={() => rollForGroup(option)}>
            {option.label}
          </Button>
        ))}
      </div>
      {!options.length && <EmptyState>No skill has that name.</EmptyState>}
      {options.length > MAX_VISIBLE_OPTIONS && <EmptyState>Type more to see the rest.</EmptyState>}
    </Dialog>
  );
}
