import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BLANK_CHARACTER } from '../../../catalog/blank-character';
import { listPickProposals, withProposedPicks } from '../../../core/advancement/pick-proposal';
import { withRules } from '../../../core/advancement/table-rules';
import { type Character, getCharacterName } from '../../../core/character/character';
import { toggleItem } from '../../../core/lists';
import { SWITCH_DESCRIPTIONS } from '../../../core/rules/switch-descriptions';
import { SWITCH_IDS } from '../../../core/rules/switches';
import { clearLinkFromUrl } from '../../../state/launch';
import { applyRules, listHandles, withTableRules } from '../../../state/table-rules';
import { app } from '../../app';
import { DifferenceList } from '../../components/DifferenceList';
import { diffRules } from '../../components/differences';
import { PickProposalList } from '../../components/PickProposalList';
import { diffTileValues } from '../../components/tile-differences';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs, closeDialog } from '../../controls/dialog-stack';
import { formatCount } from '../../controls/formatting';
import { AfterPaint } from '../../controls/incremental-render';
import { IncrementalList, ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';
import { openScreen } from '../../navigation';
import { offeredRules, showNotice } from '../../session';
import { RuleRow } from './RuleRow';
import { describeWorseRolls } from './RulesNotice';
import { formatRulesName } from './rules-name';

function WorseRollsNotice({ character }: { character: Character }) {
  const text = describeWorseRolls([character]);
  return text ? <p class="toast">{text}</p> : null;
}

export function ApplyRulesDialog({ rules, subject }: ScreenProps['offeredRules']) {
  const subjects = useMemo(() => listHandles(app, app.savedCharacters.value, subject), []);
  // Preselects only the active character, because the others may belong to other
  // campaigns.
  const [selectedSubjects, setSelectedSubjects] = useState(subjects.slice(0, 1));
  const [acceptsPicks, setAcceptsPicks] = useState(true);
  const [appliesToNewCharacters, setAppliesToNewCharacters] = useState(true);
  // Clears the pending rules on unmount, however the dialog was closed.
  useLayoutEffect(
    () => () => {
      if (offeredRules.value !== rules) return;
      offeredRules.value = undefined;
      // Clears only a rules link (`#r`): the hash may instead hold an unsaved character.
      if (location.hash.startsWith('#r')) clearLinkFromUrl();
    },
    [],
  );
  const targets = subjects.filter(
    (member) => selectedSubjects.includes(member) && !member.isDeleted,
  );
  const rulesHandle = { rules, members: targets, acceptsPicks };
  const firstTarget = targets[0]?.character;
  const previewCharacter = firstTarget ?? withTableRules(app, BLANK_CHARACTER);
  const { enabled: previousIds } = previewCharacter.rules;
  const switchIds = SWITCH_IDS.filter(
    (id) => rules.enabled.includes(id) || previousIds.includes(id),
  );
  const listChanges = diffRules({ ...previewCharacter.rules, enabled: rules.enabled }, rules);
  const ruled = useMemo(() => firstTarget && withRules(firstTarget, rules), [firstTarget]);
  const offered = useMemo(
    () => (ruled && acceptsPicks ? withProposedPicks(ruled) : ruled),
    [ruled, acceptsPicks],
  );
  const hasProposals = targets.some(
    ({ character }) => listPickProposals({ ...character, rules }).length,
  );
  const isAllSelected = selectedSubjects.length === subjects.length;

  function handleApply() {
    closeAllDialogs();
    const noticeText = firstTarget
      ? `The table’s rules now apply to ${targets[1] ? formatCount(targets.length, 'character') : getCharacterName(firstTarget)}.`
      : 'New characters start with the table’s rules.';
    if (applyRules(app, rules, targets, appliesToNewCharacters ? rules : undefined, acceptsPicks))
      showNotice({ text: noticeText });
  }
  const footer = (
    <>
      <Button onClick={closeDialog}>{subjects.length === 1 ? 'Keep mine' : 'Not now'}</Button>
      <Button
        class="primary"
        disabled={!firstTarget && !appliesToNewCharacters}
        onClick={handleApply}
      >
        Apply rules
      </Button>
    </>
  );
  return (
    <Dialog
      title="Apply the table’s rules"
      isTall
      footer={footer}
      notice={<AfterPaint render={() => offered && <WorseRollsNotice character={offered} />} />}
    >
      <div class="row">
        <b class="grow">{formatRulesName(rules)}</b>
        {subjects.length > 1 && (
          <Button onClick={() => setSelectedSubjects(isAllSelected ? [] : subjects)}>
            Choose {isAllSelected ? 'none' : 'all'}
          </Button>
        )}
      </div>
      <IncrementalList rows={subjects}>
        {(member) => (
          <Switch
            key={member}
            label={getCharacterName(member.character)}
            help={`Now: ${formatRulesName(member.character.rules)}`}
            isOn={selectedSubjects.includes(member)}
            onChange={() => setSelectedSubjects(toggleItem(selectedSubjects, member))}
          />
        )}
      </IncrementalList>
      <div class="list">
        <Switch
          label="New characters"
          help="Start with these rules."
          isOn={appliesToNewCharacters}
          onChange={setAppliesToNewCharacters}
        />
      </div>
      <Button onClick={() => openScreen('comparison', { rulesHandle })}>
        Compare with my sheet
      </Button>
      <h3>What each rule does</h3>
      {!switchIds.length && <p>There are no house rules: everything goes by the book.</p>}
      <IncrementalList rows={switchIds}>
        {(id) => (
          <RuleRow key={id} id={id} rulesHandle={rulesHandle}>
            <ListItem
              title={SWITCH_DESCRIPTIONS[id].name}
              detail={SWITCH_DESCRIPTIONS[id].help}
              value={
                rules.enabled.includes(id)
                  ? previousIds.includes(id)
                    ? 'stays on'
                    : 'turns on'
                  : 'turns off'
              }
            />
          </RuleRow>
        )}
      </IncrementalList>
      <DifferenceList changes={listChanges} />
      {hasProposals && (
        <>
          <h3>W.P. picks</h3>
          <div class="list">
            <Switch
              label="Accept proposed picks"
              help="They come closest to the sheet’s bonuses. You can change them later."
              isOn={acceptsPicks}
              onChange={setAcceptsPicks}
            />
          </div>
          {ruled && <PickProposalList character={ruled} />}
        </>
      )}
      <AfterPaint
        render={() => {
          const changes = firstTarget && offered ? diffTileValues(firstTarget, offered) : [];
          return (
            <>
              {changes.length > 0 && <h3>On {getCharacterName(previewCharacter)}’s buttons</h3>}
              <DifferenceList changes={changes} />
            </>
          );
        }}
      />
    </Dialog>
  );
}
