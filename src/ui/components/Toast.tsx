import type { AppError } from '../../state/app-error';
import { Button } from '../controls/Button';
import { isDialogOpen } from '../controls/dialog-stack';
import { CROSS_ICON_PATH, Icon } from '../controls/Icon';
import { activeNotice, dismissNotice } from '../session';
import { createLazyComponent } from './lazy';

const ErrorMessage = createLazyComponent(async () => {
  const { formatError } = await import('../error-messages');
  return ({ error }: { error: AppError }) => formatError(error);
});

export function Toast({ inDialog = false }) {
  const { text, error, isError } = (inDialog === isDialogOpen.value && activeNotice.value) || {};

  return (
    <div class="notices" aria-live="polite">
      {(text || error) && (
        <div class={isError ? 'toast bad' : 'toast'}>
          <p role={isError ? 'alert' : undefined}>
            {error && <ErrorMessage error={error} />}
            {error && text ? ` ${text}` : text}
          </p>
          {isError && (
            <Button aria-label="Dismiss" onClick={dismissNotice}>
              <Icon path={CROSS_ICON_PATH} />
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
