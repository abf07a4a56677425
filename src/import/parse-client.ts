import { MAX_FILE_BYTES } from '../core/limits';
import { err, type Result } from '../core/result';
import { isPdf } from './file-type';
import type { ImportError } from './import-error';
import type { ParsedSheet } from './parsed-sheet';
import { getPdfScripts } from './pdf/download-library';

export type ParseRequest = { input: string | File; pdfScripts: Blob[] };

/** It is kept between inputs, because most of a first parse is JIT compilation. */
let idleWorker: Worker | undefined;

/** Parses `input` in a worker. Rejects if the worker fails, or with the reason of `signal`, which terminates it. */
export function parseInWorker(input: string | File, signal?: AbortSignal, pdfScripts: Blob[] = []) {
  signal?.throwIfAborted();
  const worker =
    idleWorker ?? new Worker(new URL('./parse-worker.ts', import.meta.url), { type: 'module' });
  idleWorker = undefined;
  return new Promise<Result<ParsedSheet[], ImportError>>((resolve, reject) => {
    function terminate(event: Event) {
      worker.terminate();
      reject(signal?.reason ?? event);
    }
    signal?.addEventListener('abort', terminate);
    worker.onerror = terminate;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      signal?.removeEventListener('abort', terminate);
      idleWorker?.terminate();
      idleWorker = worker;
      port1.close();
      resolve(data);
    };
    worker.postMessage({ input, pdfScripts } satisfies ParseRequest, [port2]);
  });
}

/** Like `parseInWorker`. For a PDF it first gets the library, and reports the bytes of a download to `onProgress`. */
export async function parseFileInWorker(
  file: File,
  signal?: AbortSignal,
  onProgress = (_byteCount: number) => {},
) {
  if (file.size > MAX_FILE_BYTES || !isPdf(new Uint8Array(await file.slice(0, 100).arrayBuffer())))
    return parseInWorker(file, signal);
  const pdfScripts = await getPdfScripts(onProgress, signal).catch(() => signal?.throwIfAborted());
  return pdfScripts
    ? parseInWorker(file, signal, pdfScripts)
    : err({ code: 'pdfReaderNotLoaded' } as const);
}
