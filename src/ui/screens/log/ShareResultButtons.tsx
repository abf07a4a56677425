import { canShare, copyToClipboard, openShareSheet } from '../../../platform/share';
import { CopyableText } from '../../components/CopyableText';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { openDialog } from '../../controls/dialog-stack';
import { showNotice } from '../../session';

export function ShareResultButtons({ text }: { text: string }) {
  async function handleCopy() {
    if (await copyToClipboard(text)) return showNotice({ text: 'Copied.' });
    openDialog(
      <Dialog title="Copy by hand">
        <p>Copying failed. Select the text and copy it by hand.</p>
        <CopyableText label="Result as text" text={text} rows={4} copyLabel="Try again" />
      </Dialog>,
    );
  }
  return (
    <>
      <Button onClick={handleCopy}>Copy result</Button>
      {canShare({ text }) && <Button onClick={() => openShareSheet({ text })}>Send…</Button>}
    </>
  );
}
