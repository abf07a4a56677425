import { useState } from 'preact/hooks';
import { suggestTotal, supplyTotal } from '../../../catalog/missing-totals';
import { lacksTotal } from '../../../core/character/skill';
import { findById } from '../../../core/id';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { OptionalNumberField } from '../../controls/Fields';
import { openScreen, type ScreenProps } from '../../navigation';

export function MissingTotalDialog({ subject, skillId }: ScreenProps['missingTotal']) {
  const [total, setTotal] = useState<number | null>(null);
  const skill = findById(subject.character.skills, skillId);
  if (!skill || !lacksTotal(skill))
    return <Dialog title="No total needed">This skill has its total, or was removed.</Dialog>;
  const shownTotal = total ?? suggestTotal(subject.character, skill);
  const handleUse = () => {
    closeDialog();
    subject.edit((previous) => supplyTotal(previous, skill, total ?? undefined));
  };
  const footer = (
    <>
      <Button
        onClick={() => {
          closeDialog();
          openScreen('skill', { subject, skillId });
        }}
      >
        Edit skill
      </Button>
      <Button class="primary" disabled={shownTotal === undefined} onClick={handleUse}>
        {shownTotal === undefined ? 'Use it' : `Use ${shownTotal}%`}
      </Button>
    </>
  );
  return (
    <Dialog title={`${skill.name} has no total`} footer={footer}>
      <OptionalNumberField label="Total on your sheet" min={0} value={total} onChange={setTotal} />
      {total === null && shownTotal !== undefined && (
        <p class="muted">In Rifts it would be {shownTotal}% at your level.</p>
      )}
    </Dialog>
  );
}
