import type { ComponentChildren } from 'preact';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import { CROSS_ICON_PATH, Icon } from './Icon';
import { invalidFields, requestDialogClose } from './invalid-fields';
import './dialog.css';
import './forms.css';

/** What every dialog shows beside its Close button. */
export const DialogActions = createContext<ComponentChildren>(null);

/** Text that a dialog quotes above its content. */
export const DialogQuote = createContext<string | undefined>(undefined);

type Props = {
  title: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
  /** Shown between the body and the footer, where it moves neither. */
  notice?: ComponentChildren;
  /** Uses a fixed height, so that the layout does not shift when the content changes. */
  isTall?: boolean;
  /** False hides the buttons of `DialogActions`. */
  hasActions?: boolean;
};

/** The `.primary` button in `footer` is the main action. It is blocked while a field is invalid. */
export function Dialog({ title, children, footer, notice, isTall, hasActions = true }: Props) {
  const actions = useContext(DialogActions);
  const quote = useContext(DialogQuote);
  const bodyRef = useRef<HTMLDivElement>(null);
  const footerRef = useRef<HTMLDivElement>(null);
  const invalidField = invalidFields.value.find((field) => bodyRef.current?.contains(field));

  useLayoutEffect(() => {
    const primaryButton = footerRef.current?.querySelector('.primary');
    if (primaryButton) primaryButton.ariaDisabled = invalidField ? 'true' : null;
  });

  // The button is not `disabled`, so that a click can focus the invalid field, which may be
  // scrolled out of view.
  function blockPrimaryIfInvalid(event: MouseEvent) {
    if (!invalidField || !(event.target as Element).closest('.primary')) return;
    event.stopPropagation();
    invalidField.focus();
  }

  return (
    <>
      <div class="row dialog-head">
        <h2 tabIndex={-1}>{title}</h2>
        {hasActions && actions}
        <Button aria-label="Close" onClick={requestDialogClose}>
          <Icon path={CROSS_ICON_PATH} />
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={bodyRef} class={`stack dialog-body${isTall ? ' tall' : ''}`} tabIndex={0}>
        {quote && (
          <blockquote class="panel quote">
            <small>On your sheet</small>
            {quote}
          </blockquote>
        )}
        {children}
      </div>
      {notice && <div class="dialog-notice">{notice}</div>}
      {footer && (
        <div class="row even dialog-foot" ref={footerRef} onClickCapture={blockPrimaryIfInvalid}>
          {footer}
        </div>
      )}
    </>
  );
}
