import { useState } from 'preact/hooks';
import { getRemainingAmount } from '../../../core/combat/counters';
import { getRestCounterIds, listRestCounters } from '../../../core/combat/rest';
import { toggleItem } from '../../../core/lists';
import { takeRest } from '../../../state/combat';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import type { ScreenProps } from '../../navigation';

export function RestDialog({ subject }: ScreenProps['rest']) {
  const [pickedIds, setPickedIds] = useState(() => getRestCounterIds(subject.character));
  function handleRecover() {
    closeDialog();
    takeRest(app, subject, pickedIds);
  }
  return (
    <Dialog
      title="Rest"
      footer={
        <Button class="primary" onClick={handleRecover}>
          Recover
        </Button>
      }
    >
      <p class="muted">
        What is switched on goes back to its maximum
        {subject.character.forms.length > 0 && ', in every form'}.
      </p>
      <div class="list">
        {listRestCounters(subject.character).map((counter) => (
          <Switch
            key={counter.id}
            label={counter.name}
            help={`${getRemainingAmount(counter)} of ${counter.max}`}
            isOn={pickedIds.includes(counter.id)}
            onChange={() => setPickedIds(toggleItem(pickedIds, counter.id))}
          />
        ))}
      </div>
    </Dialog>
  );
}
