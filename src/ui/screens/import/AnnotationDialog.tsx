import { upperFirst } from 'es-toolkit';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { describeField } from '../../../import/describe-field';
import type { ParsedField } from '../../../import/parsed-sheet';
import { parseAsKind } from '../../../import/reparse';
import { truncateQuote } from '../../../import/review-model';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';

const SELECTABLE_KINDS = [
  'skill',
  'move',
  'save',
  'counter',
  'weapon',
  'power',
  'form',
  'name',
] as const;

const getFieldKind = (field?: ParsedField) =>
  field?.kind === 'move' && field.isSave ? 'save' : field?.kind;

type Props = {
  text: string;
  initialFields: ParsedField[];
  onSubmit: (fields: ParsedField[]) => void;
  /** Opens the editor of what `initialFields` became. */
  onEdit: () => void;
};

/** Shows what one segment of the sheet was read as, and reparses its `text` as another kind. */
export function AnnotationDialog({ text, initialFields, onSubmit, onEdit }: Props) {
  const [fields, setFields] = useState(initialFields);
  const [failedKind, setFailedKind] = useState('');
  const currentKind = getFieldKind(fields[0]);

  function reparseAs(kind: (typeof SELECTABLE_KINDS)[number]) {
    const reparsedFields: ParsedField[] =
      kind === getFieldKind(initialFields[0])
        ? initialFields
        : kind === 'name'
          ? [{ kind, text: text.slice(0, MAX_NAME_LENGTH) }]
          : parseAsKind(kind, text).map((field) =>
              kind === 'form' ? field : { form: initialFields[0]?.form, ...field },
            );
    setFailedKind(reparsedFields.length ? '' : kind);
    if (reparsedFields.length) setFields(reparsedFields);
  }

  function submitFields(submittedFields: ParsedField[]) {
    closeDialog();
    onSubmit(submittedFields);
  }

  const footer = (
    <>
      <Button onClick={() => submitFields([])}>Leave in notes</Button>
      <Button
        class="primary"
        onClick={() => (fields === initialFields ? closeDialog() : submitFields(fields))}
      >
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={truncateQuote(text)} isTall footer={footer}>
      <p class="panel" role="status">
        {fields.map(describeField).join(', ') || 'This stays in the notes.'}
      </p>
      {fields === initialFields && fields.length > 0 && (
        <Button
          onClick={() => {
            closeDialog();
            onEdit();
          }}
        >
          Edit
        </Button>
      )}
      {failedKind && <p role="alert">No {failedKind} can be made of this.</p>}
      {currentKind === 'form' && getFieldKind(initialFields[0]) !== 'form' && (
        <p class="muted">What follows it, up to an empty line, belongs to this form.</p>
      )}
      <h3>Make it a</h3>
      <div class="kinds">
        {SELECTABLE_KINDS.map((kind) => (
          <Button key={kind} aria-pressed={kind === currentKind} onClick={() => reparseAs(kind)}>
            {upperFirst(kind)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
