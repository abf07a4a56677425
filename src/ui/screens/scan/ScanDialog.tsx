import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { scanQrFromCamera } from '../../../platform/camera';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeDialog } from '../../controls/dialog-stack';
import { FileButton } from '../../controls/FileButton';
import type { ScreenProps } from '../../navigation';
import { createScanSession } from './scan-session';
import './scan.css';

const CAMERA_DENIED_MESSAGE = 'Tens may not use the camera. Allow it in your browser’s settings';
const NO_CAMERA_MESSAGE = 'No camera is available. Paste the link under Add a character';

export function ScanDialog({ intoParty = false }: ScreenProps['scan']) {
  const videoRef = useRef<HTMLVideoElement>(null);
  const session = useMemo(() => createScanSession(intoParty), []);
  const { cameraError, scanError, progress, addedMembers, abortController } = session;

  useLayoutEffect(() => {
    scanQrFromCamera(
      videoRef.current as HTMLVideoElement,
      abortController.signal,
      session.handleCode,
    ).catch(({ name }) => {
      cameraError.value = `${name === 'NotAllowedError' ? CAMERA_DENIED_MESSAGE : NO_CAMERA_MESSAGE}, or open a picture of the code.`;
    });
    return () => abortController.abort();
  }, []);

  const footer = (
    <>
      <FileButton label="Open picture" accept="image/*" onFile={session.scanImageFile} />
      {intoParty && (
        <Button class="primary" onClick={closeDialog}>
          Done
        </Button>
      )}
    </>
  );
  const hint = intoParty
    ? 'Point at each player’s code in turn. It is under Menu → Share.'
    : 'Point at the code of a character or of a table’s rules.';
  const errorMessage = scanError.value || cameraError.value;
  return (
    <Dialog
      title={intoParty ? 'Scan into the party' : 'Scan'}
      footer={footer}
      isTall={!cameraError.value}
    >
      {!cameraError.value && (
        <video ref={videoRef} class="viewfinder" aria-label="Camera" autoplay muted playsinline />
      )}
      {errorMessage && <p role="alert">{errorMessage}</p>}
      <div class="stack" role="status">
        {progress.value ? (
          <label class="field">
            {progress.value.receivedCount} of {progress.value.count} codes read. Keep going.
            <progress value={progress.value.receivedCount} max={progress.value.count} />
          </label>
        ) : (
          !errorMessage && !addedMembers.value.length && <p class="muted">{hint}</p>
        )}
        {addedMembers.value.map(({ id, name, statusText }) => (
          <p key={id} class="row panel">
            <b class="grow">{name}</b> <span class="joined">{statusText}</span>
          </p>
        ))}
      </div>
    </Dialog>
  );
}
