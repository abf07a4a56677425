import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { encodeQR } from 'qr';
import { splitIntoQrPayloads } from '../../formats/link/multipart-qr';

const FRAME_INTERVAL_MS = 400;

export function QrCode({ url }: { url: string }) {
  const codes = useMemo(() => splitIntoQrPayloads(url), [url]);
  const [frameIndex, setFrameIndex] = useState(0);
  const isMultipart = codes.length > 1;
  useLayoutEffect(() => {
    if (!isMultipart) return;
    const timer = setInterval(() => setFrameIndex((previous) => previous + 1), FRAME_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isMultipart]);
  const code = codes[frameIndex % codes.length] as string;
  // Scaled up, so that a saved copy of the image can also be decoded.
  const dataUrl = encodeQR(code, 'data-url', { ecc: 'low', border: 4, scale: 3 });
  return (
    <>
      <img class="qr" src={dataUrl} alt="QR code" />
      {isMultipart && (
        <p class="muted">A series of {codes.length} codes. Read it with Scan in Tens.</p>
      )}
    </>
  );
}
