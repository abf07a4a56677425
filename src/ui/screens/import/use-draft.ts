import { isEqual } from 'es-toolkit';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Character } from '../../../core/character/character';
import type { GearListName } from '../../../core/character/gear';
import type { RollRequest } from '../../../core/character/roll-request';
import { findById } from '../../../core/id';
import type { ReviewedAnnotation, ReviewedSheet } from '../../../import/parsed-sheet';
import { getSourceLine, type ItemRef, listValueSources } from '../../../import/value-sources';
import { computeCorrections, createDraftHandle } from '../../../state/review-draft';
import { app } from '../../app';
import { openScreen } from '../../navigation';

/** Returns the skill or gear item that `request` rolls, if it is one. */
function findItem({ skills }: Character, { kind, id }: RollRequest): ItemRef | undefined {
  if (['move', 'weapon', 'power', 'counter', 'chance'].includes(kind))
    return { list: `${kind}s` as GearListName, id };
  const skill = skills.find(({ parts }) => findById(parts, id));
  return skill && { list: 'skills', id: skill.id };
}

/** Makes `built` editable by the app's editors, and passes each change to `onChange` as a correction of `sheet`. */
export function useDraft(
  sheet: ReviewedSheet,
  built: Character,
  onChange: (sheet: ReviewedSheet) => void,
) {
  const subject = useMemo(() => createDraftHandle(app, built, sheet.corrections), [built]);
  const { character } = subject;

  useLayoutEffect(() => {
    app.draftStore.value = subject.store;
    app.clearDockModifiers();
    return () => {
      if (app.draftStore.peek() === subject.store) app.draftStore.value = undefined;
    };
  }, [subject]);

  useLayoutEffect(() => {
    const corrections = computeCorrections(built, character);
    if (!isEqual(corrections, sheet.corrections)) onChange({ ...sheet, corrections });
  }, [character]);

  function getSourceText({ list, id }: ItemRef) {
    const formName = findById(character.forms, character.formId)?.name;
    const sources = listValueSources(sheet, character).filter(
      (source) => source.list === list && source.id === id,
    );
    const source = sources.find(({ form }) => form === formName) ?? sources[0];
    return source && getSourceLine(sheet.text, source.annotation);
  }

  function openEditor(item: ItemRef | undefined) {
    if (!item) return openScreen('editor', { subject });
    const { list, id } = item;
    const sourceText = getSourceText(item);
    if (list === 'skills') openScreen('skill', { subject, skillId: id, sourceText });
    else openScreen('gear', { subject, list, id, sourceText });
  }
  subject.onSelect = (request) => openEditor(findItem(character, request));

  return {
    subject,
    askForTotal: (skillId: string) =>
      openScreen('missingTotal', {
        subject,
        skillId,
        sourceText: getSourceText({ list: 'skills', id: skillId }),
      }),
    /** Opens the editor of what `annotation` became. */
    editAnnotation: (annotation: ReviewedAnnotation) =>
      openEditor(
        listValueSources(sheet, character).find((source) => source.annotation === annotation),
      ),
  };
}
