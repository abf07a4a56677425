import { canShare, downloadFile, openShareSheet } from '../../platform/share';
import { Button } from '../controls/Button';

/** Chrome's Web Share API rejects a .json file, but accepts the same bytes as .txt. */
const toTextFile = (file: File) => new File([file], `${file.name}.txt`, { type: 'text/plain' });

type Props = { file: File; label: string; onDone?: () => void };

export function FileActions({ file, label, onDone }: Props) {
  const shareData = { files: [toTextFile(file)] };
  function handleDownload() {
    downloadFile(file);
    onDone?.();
  }
  return (
    <div class="row even">
      <Button onClick={handleDownload}>{label}</Button>
      {canShare(shareData) && (
        <Button onClick={async () => (await openShareSheet(shareData)) && onDone?.()}>
          Send file…
        </Button>
      )}
    </div>
  );
}
