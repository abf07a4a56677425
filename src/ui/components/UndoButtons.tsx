import { applyStep, findStep, formatStep, isFromEarlierEvening } from '../../state/history';
import type { Step } from '../../store/history';
import { app } from '../app';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { closeDialog, isDialogOpen, openDialog } from '../controls/dialog-stack';
import { formatDateTime } from '../controls/formatting';
import { Icon } from '../controls/Icon';
import './redo.css';

const REDO_ICON_PATH = 'M15 14l5-5-5-5m5 5H10a6 6 0 0 0 0 12h3';

function ConfirmUndoDialog({ step }: { step: Step }) {
  function handleConfirm() {
    closeDialog();
    applyStep(app, 'undo', step);
  }
  const footer = (
    <>
      <Button class="primary" onClick={closeDialog}>
        Keep it
      </Button>
      <Button onClick={handleConfirm}>Undo it</Button>
    </>
  );
  return (
    <Dialog title="Undo an old step?" footer={footer} hasActions={false}>
      <p>
        The last step was <b>{formatStep(app, step)}</b>, on {formatDateTime(step.timestamp)}.
      </p>
    </Dialog>
  );
}

/** The one Undo. The page's is hidden while a dialog covers it and shows its own. */
export function UndoButton({ inDialog = false }) {
  const step = findStep(app, 'undo');
  // It stays enabled under a dialog, so that focus can return to it.
  const isCovered = inDialog !== isDialogOpen.value;
  if (!step)
    return (
      <Button class="undo" aria-hidden={isCovered} disabled>
        Undo
      </Button>
    );
  const text = formatStep(app, step);
  const handleClick = () =>
    isFromEarlierEvening(step)
      ? openDialog(<ConfirmUndoDialog step={step} />)
      : applyStep(app, 'undo', step);
  return (
    <Button class="undo" aria-hidden={isCovered} aria-label={`Undo: ${text}`} onClick={handleClick}>
      Undo <small>{text}</small>
    </Button>
  );
}

/** Takes the place of the dock's result after an Undo, until the next roll. An exchange stays in view beside it. */
export function RedoPanel() {
  const step = findStep(app, 'redo');
  // Without a step, a roll must not render this again.
  const entry = step && app.displayedEntry.value;
  if (!step || (entry && !entry.exchange) || isDialogOpen.value) return null;
  const text = formatStep(app, step);
  return (
    <div class={entry ? 'redo beside' : 'redo'}>
      <Button aria-label={`Redo: ${text}`} onClick={() => applyStep(app, 'redo', step)}>
        <Icon path={REDO_ICON_PATH} />
        Redo
      </Button>
      {!entry && (
        <p role="status">
          <small>Undone:</small> {text}
        </p>
      )}
    </div>
  );
}

/** Undo, and Redo while there is a step to redo, for a dialog's or the welcome screen's header. */
export function HistoryButtons({ inDialog = false }) {
  const step = inDialog === isDialogOpen.value && findStep(app, 'redo');
  return (
    <>
      {step && (
        <Button
          class="undo narrow"
          aria-label={`Redo: ${formatStep(app, step)}`}
          onClick={() => applyStep(app, 'redo', step)}
        >
          <Icon path={REDO_ICON_PATH} />
          <small>Redo</small>
        </Button>
      )}
      <UndoButton inDialog={inDialog} />
    </>
  );
}
