import { type DecodeOpts, decodeQR } from 'qr/decode.js';

const SCAN_INTERVAL_MS = 80;
const MAX_IMAGE_SIDE_PX = 2400;

/** Returns the text of the QR code in `source`, or undefined if none is found. */
function decodeQrFromSource(
  canvas: HTMLCanvasElement,
  source: CanvasImageSource,
  width: number,
  height: number,
  options?: DecodeOpts,
) {
  const scale = Math.min(1, MAX_IMAGE_SIDE_PX / Math.max(width, height));
  canvas.width = width * scale;
  canvas.height = height * scale;
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  // Transparent pixels would be decoded as black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  try {
    return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), options);
  } catch {
    // `decodeQR` throws on a frame without a code. `getImageData` throws on the first, empty
    // frames.
  }
}

/** Rejects if `file` is not an image. */
export async function decodeQrFromFile(file: File) {
  const bitmap = await createImageBitmap(file);
  const decodeOptions = { effort: Infinity, timeLimit: 2000 };
  return decodeQrFromSource(
    document.createElement('canvas'),
    bitmap,
    bitmap.width,
    bitmap.height,
    decodeOptions,
  );
}

/**
 * Streams the rear camera to `video` and calls `onCode` for each decoded QR code until `signal`
 * aborts. Rejects if the camera is denied, missing or disconnected. Always stops the stream.
 */
export async function scanQrFromCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => Promise<void>,
) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: 1920, height: 1080 },
  });
  const canvas = document.createElement('canvas');
  video.srcObject = stream;
  try {
    while (!signal.aborted) {
      if (!stream.active) throw new Error('The camera stream became inactive');
      const code = decodeQrFromSource(canvas, video, video.videoWidth, video.videoHeight);
      if (code) await onCode(code);
      await new Promise((resolve) => setTimeout(resolve, SCAN_INTERVAL_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
