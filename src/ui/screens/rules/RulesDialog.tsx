import { isEqual } from 'es-toolkit';
import { useMemo, useState } from 'preact/hooks';
import { BLANK_CHARACTER } from '../../../catalog/blank-character';
import { findLateLearnedTieredSkills } from '../../../core/advancement/late-learned-skills';
import { getCharacterName, type Rules } from '../../../core/character/character';
import { DEFAULT_RANGED_HIT_TARGET } from '../../../core/fight/exchange';
import { buildSkillCheck } from '../../../core/rating/checks';
import { listSkillRollOptions } from '../../../core/rating/skill-roll-options';
import type { CharacterHandle } from '../../../state/editing';
import {
  applyRules,
  createRulesHandle,
  getDefaultRulesScope,
  getTableRules,
  listRulesScopes,
  type RulesHandle,
  type RulesScope,
} from '../../../state/table-rules';
import { app } from '../../app';
import { AssumedAttributes, listAssumedAttributes } from '../../components/AssumedAttributes';
import { LearnedAtSuggestions } from '../../components/LearnedAtSuggestions';
import { LinkPanel } from '../../components/LinkPanel';
import { Reminders } from '../../components/Reminders';
import { ValidationWarnings } from '../../components/ValidationWarnings';
import { Button } from '../../controls/Button';
import { SegmentedControl } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { openDialog } from '../../controls/dialog-stack';
import { OptionalNumberField } from '../../controls/Fields';
import { AfterPaint } from '../../controls/incremental-render';
import { openScreen, type ScreenProps } from '../../navigation';
import { RuleListFields } from './RuleListFields';
import { RulesForm } from './RulesForm';
import { RulesNotice } from './RulesNotice';
import { formatRulesName } from './rules-name';

const openShareRulesDialog = (rules: Rules) =>
  openDialog(
    <Dialog title="Share the table’s rules" isTall>
      <p class="muted">
        Only the rules. Each player sees what would change, and then applies them.
      </p>
      <LinkPanel shared={{ rules }} />
    </Dialog>,
  );

const SCOPE_CAPTIONS = { character: 'This character', party: 'The party', everyone: 'Everyone' };

/** Says whom `handle` is for. Its height is fixed, so that a change of rules moves no switch. */
function ScopeStatus({
  scope,
  handle,
  subject,
}: {
  scope: RulesScope;
  handle: RulesHandle;
  subject?: CharacterHandle;
}) {
  const { rules, members } = handle;
  const tableRules = getTableRules(app);
  const others = members.filter(({ character }) => !isEqual(character.rules, rules));
  const [firstOther] = others;
  function getStatus(): [text: string, onApply?: () => void] {
    if (scope === 'character' && subject?.isDeleted) return ['This character was deleted.'];
    if (scope === 'character' && app.hasParty.value && !isEqual(rules, tableRules))
      return [
        `All roll and foes use other rules: ${formatRulesName(tableRules)}.`,
        () => applyRules(app, rules, createRulesHandle(app, 'party', subject).members, rules),
      ];
    if (scope === 'character')
      return [`Only ${subject && getCharacterName(subject.character)} changes.`];
    if (firstOther)
      return [
        `${getCharacterName(firstOther.character)} ${others[1] ? `and ${others.length - 1} more use` : 'uses'} other rules.`,
        () => handle.update?.({}),
      ];
    return [
      `${scope === 'party' ? 'The party' : 'Every character here'}, foes, All roll and new characters use these.`,
    ];
  }
  const [text, onApply] = getStatus();
  return (
    <div class="row scope-status">
      <p class={onApply ? 'grow danger' : 'grow muted'}>{text}</p>
      {onApply && <Button onClick={onApply}>Apply to all</Button>}
    </div>
  );
}

/** What the rules still need to know about one character. */
function CharacterQuestions({ subject }: { subject: CharacterHandle }) {
  const { character } = subject;
  const checks = listSkillRollOptions(character).map(({ request }) =>
    buildSkillCheck(character, request),
  );
  return (
    <>
      <ValidationWarnings character={character} />
      <LearnedAtSuggestions
        subject={subject}
        suggestions={findLateLearnedTieredSkills(character)}
      />
      <Reminders subject={subject} />
      <AssumedAttributes subject={subject} attributes={listAssumedAttributes(checks)} />
    </>
  );
}

export function RulesDialog({ subject, scope: requestedScope }: ScreenProps['rules']) {
  const [scope, setScope] = useState(() => requestedScope ?? getDefaultRulesScope(app, subject));
  const scopes = listRulesScopes(app, subject);
  const handle = useMemo(() => createRulesHandle(app, scope, subject), [scope]);
  const { rules, members, update } = handle;
  const updateRules = (patch: Partial<Rules>) => update?.(patch);
  const shownSubject = subject && members.includes(subject) ? subject : undefined;

  const footer = (
    <>
      <Button onClick={() => openScreen('comparison', { rulesHandle: handle })}>
        Compare with my sheet
      </Button>
      <Button onClick={() => openShareRulesDialog(rules)}>Share rules</Button>
    </>
  );
  return (
    <Dialog title="Rules" isTall footer={footer} notice={<RulesNotice handle={handle} />}>
      {scopes.some((other) => other !== scope) && (
        <SegmentedControl
          label="Applies to"
          options={scopes}
          getLabel={(option) => SCOPE_CAPTIONS[option]}
          value={scope}
          onChange={setScope}
        />
      )}
      <ScopeStatus scope={scope} handle={handle} subject={subject} />
      <RulesForm handle={handle} />
      <AfterPaint
        render={() => (
          <>
            {shownSubject && <CharacterQuestions subject={shownSubject} />}
            <RuleListFields
              character={{ ...(members[0]?.character ?? BLANK_CHARACTER), rules }}
              onChange={updateRules}
            />
            <OptionalNumberField
              label="A gun or bow hits on"
              min={0}
              placeholder={`${DEFAULT_RANGED_HIT_TARGET}`}
              value={rules.rangedHitTarget ?? null}
              commitOnBlur
              onChange={(target) => updateRules({ rangedHitTarget: target ?? undefined })}
            />
          </>
        )}
      />
    </Dialog>
  );
}
