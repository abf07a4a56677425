import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { findLateLearnedSkills } from '../../../core/advancement/late-learned-skills';
import type { Character } from '../../../core/character/character';
import { createNameMatcher } from '../../../core/character/gear-edits';
import { updateSkill } from '../../../core/character/skill-edits';
import { switchForm } from '../../../core/combat/costs';
import { MAX_LEVEL } from '../../../core/limits';
import type { ReviewedAnnotation, ReviewedSheet } from '../../../import/parsed-sheet';
import { getAnnotationText, setAnnotationFields } from '../../../import/review-model';
import { addCharacter } from '../../../state/characters';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { openDialog } from '../../controls/dialog-stack';
import { NumberField, TextField } from '../../controls/Fields';
import { showError } from '../../session';
import { AnnotatedText } from './AnnotatedText';
import { AnnotationDialog } from './AnnotationDialog';
import { DraftButtons } from './DraftButtons';
import { LateSkillToggles, ReviewQuestions } from './ReviewQuestions';
import { SheetUpdateDialog } from './SheetUpdateDialog';
import { useDraft } from './use-draft';

const VIEW_CAPTIONS = { buttons: 'Your buttons', sheet: 'Your sheet' };

type Props = {
  sheet: ReviewedSheet;
  /** The character that `sheet` gives, before any correction. */
  built: Character;
  /** Why `sheet` gives no character. */
  errorText?: string;
  onChange: (sheet: ReviewedSheet) => void;
  /** `save` stores `character`, and returns a falsy value if that was refused. */
  onSave: (character: Character, save: () => unknown) => void;
  children: ComponentChildren;
};

export function SheetReview({ sheet, built, errorText, onChange, onSave, children }: Props) {
  const { subject, askForTotal, editAnnotation } = useDraft(sheet, built, onChange);
  const [view, setView] = useState(errorText ? 'sheet' : 'buttons');
  const { character: draft } = subject;
  const lateSkills = findLateLearnedSkills(draft);
  const character = lateSkills
    .filter(({ skill }) => sheet.learnedLateSkills?.includes(skill.id))
    .reduce(
      (updated, { skill, learnedAt }) => updateSkill(updated, skill.id, { learnedAt }),
      switchForm(draft, built.formId),
    );
  const namesake = draft.name
    ? app.savedCharacters.value.find(createNameMatcher(draft.name))
    : undefined;

  const openAnnotation = (annotation: ReviewedAnnotation) =>
    sheet.annotations.includes(annotation) &&
    !annotation.fields.length &&
    !annotation.choices &&
    !annotation.answeredChoices
      ? setView('buttons')
      : openDialog(
          <AnnotationDialog
            text={getAnnotationText(sheet, annotation)}
            initialFields={annotation.fields}
            onSubmit={(fields) => onChange(setAnnotationFields(sheet, annotation, fields))}
            onEdit={() => editAnnotation(annotation)}
          />,
        );

  const footer = (
    <>
      {namesake && !errorText && (
        <Button
          onClick={() =>
            openDialog(<SheetUpdateDialog local={namesake} draft={character} onSave={onSave} />)
          }
        >
          Update the saved one
        </Button>
      )}
      <Button
        class="primary"
        onClick={() =>
          errorText ? showError(errorText) : onSave(character, () => addCharacter(app, character))
        }
      >
        Save character
      </Button>
    </>
  );
  return (
    <Dialog title="Check what was read" isTall footer={footer}>
      {errorText && <p role="alert">{errorText}</p>}
      {children}
      {sheet.isCarriedOver && (
        <p class="panel question open">
          The text has changed. Your answers and corrections were kept where they still fit. Lines
          that you made into something else were read afresh.
        </p>
      )}
      <div class="row finding">
        <TextField
          label="Name"
          value={draft.name}
          onChange={(name) => subject.edit((previous) => ({ ...previous, name }))}
        />
        <NumberField
          label="Level"
          min={1}
          max={MAX_LEVEL}
          value={draft.level}
          onChange={(level) => subject.edit((previous) => ({ ...previous, level }))}
        />
      </div>
      <ReviewQuestions sheet={sheet} onChange={onChange} />
      <div class="segments">
        {Object.entries(VIEW_CAPTIONS).map(([name, caption]) => (
          <Button key={name} aria-pressed={view === name} onClick={() => setView(name)}>
            {caption}
          </Button>
        ))}
      </div>
      {view === 'buttons' ? (
        <DraftButtons
          subject={subject}
          onSelectUnrated={askForTotal}
          onShowSheet={() => setView('sheet')}
        />
      ) : (
        <>
          <p class="muted">
            Tap any part to change what it is. What is not marked stays in the notes.
          </p>
          <AnnotatedText sheet={sheet} onSelect={openAnnotation} />
        </>
      )}
      <LateSkillToggles sheet={sheet} onChange={onChange} proposals={lateSkills} />
    </Dialog>
  );
}
