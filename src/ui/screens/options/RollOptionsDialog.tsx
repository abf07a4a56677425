import { useState } from 'preact/hooks';
import { buildSkillCheck } from '../../../core/rating/checks';
import { findPinnableRequest } from '../../../core/rating/roll-parameters';
import type { Modifiers } from '../../../core/roll/modifiers';
import { createSkillAction } from '../../../state/rolling';
import { AssumedAttributes, listAssumedAttributes } from '../../components/AssumedAttributes';
import { CheckDialog } from '../../components/CheckDialog';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { openScreen, type ScreenProps } from '../../navigation';
import { RuleOptionFields } from './RuleOptionFields';

export function RollOptionsDialog({ subject, button: option }: ScreenProps['options']) {
  const { character } = subject;
  const [request, setRequest] = useState(option.request);
  const baseCheck = buildSkillCheck(character, request);
  if (!baseCheck) return <Dialog title={option.label}>This roll is no longer there.</Dialog>;

  const renderOtherRolls = (modifiers: Modifiers) => (
    <div class="row even">
      <Button onClick={() => openScreen('contest', { subject, request, modifiers })}>
        Contest
      </Button>
      {baseCheck.countsSuccesses && (
        <Button
          onClick={() =>
            openScreen('tasks', { subject, initialRequest: request, modifier: modifiers.percent })
          }
        >
          Task
        </Button>
      )}
    </div>
  );
  return (
    <CheckDialog
      subject={subject}
      baseCheck={baseCheck}
      action={createSkillAction(subject, request)}
      pinRequest={findPinnableRequest(character, option.request)}
      renderOtherRolls={renderOtherRolls}
    >
      <RuleOptionFields character={character} request={request} onChange={setRequest} />
      <AssumedAttributes subject={subject} attributes={listAssumedAttributes([baseCheck])} />
    </CheckDialog>
  );
}
