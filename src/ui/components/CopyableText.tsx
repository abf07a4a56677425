import { canShare, copyToClipboard, openShareSheet } from '../../platform/share';
import { Button } from '../controls/Button';
import { showError, showNotice } from '../session';

async function copyWithNotice(text: string) {
  if (await copyToClipboard(text)) showNotice({ text: 'Copied.' });
  else showError('Copying failed. Select the text and copy it by hand.');
}

type Props = { label: string; text: string; rows: number; copyLabel: string; isLink?: boolean };

/**
 * Read-only text with Copy and Share buttons. It can be selected manually if those APIs are
 * unavailable.
 */
export function CopyableText({ label, text, rows, copyLabel, isLink }: Props) {
  const shareData = isLink ? { url: text } : { text };
  return (
    <>
      <textarea
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row even">
        <Button class={isLink ? 'primary' : ''} onClick={() => copyWithNotice(text)}>
          {copyLabel}
        </Button>
        {canShare(shareData) && <Button onClick={() => openShareSheet(shareData)}>Send…</Button>}
      </div>
    </>
  );
}
