import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { interceptBackButton } from '../../platform/back-button';
import { type CharacterHandle, createActiveCharacterHandle } from '../../state/editing';
import { app } from '../app';
import type { LazyComponent } from '../components/lazy';
import { Toast } from '../components/Toast';
import { HistoryButtons } from '../components/UndoButtons';
import { Dialog, DialogActions, DialogQuote } from '../controls/Dialog';
import { type DialogLayer, dialogLayers, isDialogOpen } from '../controls/dialog-stack';
import { invalidFields, requestDialogClose } from '../controls/invalid-fields';
import type { ScreenName } from '../navigation';
import { activeCharacter } from '../session';
import { Banners } from './Banners';
import { DIALOG_SCREENS, SCREENS_WITHOUT_SUBJECT } from './screens';

const HISTORY_BUTTONS = <HistoryButtons inDialog />;

const getLazyScreen = (name: string) =>
  DIALOG_SCREENS[name as ScreenName] as unknown as LazyComponent<{ subject?: CharacterHandle }>;

function NamedScreen({
  name,
  props,
}: {
  name: string;
  props: { subject?: CharacterHandle; sourceText?: string };
}) {
  const subject = useMemo(
    () => props.subject ?? (activeCharacter.peek() && createActiveCharacterHandle(app)),
    [],
  );
  const View = getLazyScreen(name);
  // Another tab may have deleted the character. The form must not then edit the next active one.
  const isSubjectMissing = SCREENS_WITHOUT_SUBJECT.includes(name)
    ? false
    : !subject || subject.isDeleted;
  return isSubjectMissing ? (
    <Dialog title="Character not found">This character is no longer here.</Dialog>
  ) : (
    <DialogQuote.Provider value={props.sourceText}>
      <View {...props} subject={subject} />
    </DialogQuote.Provider>
  );
}

/**
 * Returns whether the code of `layer` has loaded, and starts loading it if not. Removes the layer
 * if loading fails.
 */
function ensureLayerLoaded(layer: DialogLayer) {
  if ('view' in layer) return true;
  const { load, loaded } = getLazyScreen(layer.screen);
  if (loaded.value) return true;
  load().then(
    (isLoaded) =>
      isLoaded || (dialogLayers.value = dialogLayers.value.filter((other) => other !== layer)),
  );
  return false;
}

/**
 * Renders the whole stack in one native `<dialog>`, so that Escape and Android's Back close the top
 * layer.
 */
export function DialogHost() {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const renderedLayersRef = useRef<DialogLayer[]>([]);
  const loadedLayers = dialogLayers.value.filter(ensureLayerLoaded);
  // Keep the previous layers while their replacement loads, or the page would flash between them.
  if (loadedLayers.length || !dialogLayers.value.length) renderedLayersRef.current = loadedLayers;
  const renderedLayers = renderedLayersRef.current;
  const topLayer = renderedLayers.at(-1);
  const previousTopRef = useRef(topLayer);

  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    if (!topLayer) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();
    const hasNavigatedBack =
      topLayer && previousTopRef.current && previousTopRef.current.key > topLayer.key;
    const title = dialog?.querySelector('.layer:not([hidden]) h2');
    dialog?.setAttribute('aria-label', title?.textContent ?? '');
    const focusTarget =
      hasNavigatedBack && previousTopRef.current?.opener?.isConnected
        ? previousTopRef.current.opener
        : title;
    (focusTarget as HTMLElement | null)?.focus({ preventScroll: true });
    previousTopRef.current = topLayer;
    isDialogOpen.value = !!topLayer;
  }, [topLayer]);

  useLayoutEffect(() => {
    const setLayerCount = interceptBackButton(requestDialogClose);
    return dialogLayers.subscribe(({ length }) => setLayerCount(length));
  }, []);

  function handleClose() {
    const dialog = dialogRef.current;
    // `close` also fires after the effect above calls `dialog.close()`, when another layer may be
    // loading.
    if (dialog?.open || !previousTopRef.current) return;
    // Browsers do not always allow cancelling Escape, so reopen the dialog if a layer must remain.
    const isNextLoading = dialogLayers.value.at(-1) !== previousTopRef.current;
    if (invalidFields.value.length || isNextLoading) dialog?.showModal();
    requestDialogClose();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a tap outside does
    <dialog
      ref={dialogRef}
      onClose={handleClose}
      onClick={({ target }) => target === dialogRef.current && requestDialogClose()}
    >
      <DialogActions.Provider value={HISTORY_BUTTONS}>
        {renderedLayers.map((layer) => (
          <div class="layer" key={layer.key} hidden={layer !== topLayer}>
            {'view' in layer ? layer.view : <NamedScreen name={layer.screen} props={layer.props} />}
          </div>
        ))}
      </DialogActions.Provider>
      <Banners inDialog />
      <Toast inDialog />
    </dialog>
  );
}
