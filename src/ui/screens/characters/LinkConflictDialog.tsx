import { useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { compareLineages } from '../../../core/character/lineage';
import { mergeLinkedCharacter, pairCounters } from '../../../core/character/revisions';
import { getRemainingAmount } from '../../../core/combat/counters';
import { isolateName } from '../../../core/isolate-name';
import { findSavedCharacter, openCharacter } from '../../../state/characters';
import { applyLinkUpdate, saveLinkedAsCopy } from '../../../state/linked-characters';
import { app } from '../../app';
import { DifferenceList } from '../../components/DifferenceList';
import { diffCharacters } from '../../components/differences';
import { formatRecency } from '../../components/recency-text';
import { Button } from '../../controls/Button';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import type { ScreenProps } from '../../navigation';

export function LinkConflictDialog({
  local: initial,
  linked,
  onResolved = closeAllDialogs,
}: ScreenProps['arrival']) {
  const [takesWounds, setTakesWounds] = useState(false);
  // Another tab may change it while this is open.
  const local = findSavedCharacter(app, initial.id) ?? initial;
  const recency = compareLineages(linked.lineage, local.lineage);
  const counters = pairCounters(local, linked);
  const droppedNames = counters.flatMap((pair) => (pair.linked ? [] : pair.local.name));
  const wounds = counters.flatMap(({ local: own, linked: sent }) =>
    sent && sent.spent !== own.spent
      ? `${isolateName(sent.name)} ${getRemainingAmount({ ...sent, spent: own.spent })}\u00a0→\u00a0${getRemainingAmount(sent)}`
      : [],
  );
  const resolveWith = (action: () => void) => () => {
    onResolved();
    action();
  };
  const footer = (
    <>
      <Button
        class={recency === 'older' ? 'primary' : ''}
        onClick={resolveWith(() => openCharacter(app, local))}
      >
        Keep mine
      </Button>
      <Button onClick={resolveWith(() => saveLinkedAsCopy(app, linked))}>Keep both</Button>
      <Button
        class={recency === 'newer' ? 'primary' : ''}
        onClick={resolveWith(() => applyLinkUpdate(app, linked, takesWounds))}
      >
        Update
      </Button>
    </>
  );
  return (
    <Dialog title={`${getCharacterName(local)} is already here`} footer={footer}>
      <b class="panel">{formatRecency(recency, 'link')}</b>
      <p class="muted">
        Update makes the changes below, and keeps your log. What it replaces goes to Earlier
        versions, under Characters. Keep both adds a copy, and later links still update yours.
      </p>
      {droppedNames.length > 0 && (
        <p class="panel">
          The link has none of these, so Update drops them: {droppedNames.join(', ')}.
        </p>
      )}
      {wounds.length > 0 && (
        <div class="list">
          <Switch
            label="Take the sender’s wounds"
            help={wounds.join(' · ')}
            isOn={takesWounds}
            onChange={setTakesWounds}
          />
        </div>
      )}
      <DifferenceList changes={diffCharacters(local, mergeLinkedCharacter(local, linked))} />
    </Dialog>
  );
}
