import { once } from 'es-toolkit';
import type { ParseRequest } from './parse-client';
import { parseSheetsFromFile, parseSheetsFromText } from './parse-input';
import type { PdfLibrary } from './pdf/extract-pages';

// Parses off the main thread, so that no input can block the page.

/** The first script is the library's worker half. Once it is loaded here, the library starts no worker of its own. */
const importPdfLibrary = once(async (scripts: Blob[]) => {
  const modules = await Promise.all(
    scripts.map((script) => import(/* @vite-ignore */ URL.createObjectURL(script))),
  );
  return modules.at(-1) as PdfLibrary;
});

// The reply has its own port, because the PDF library posts messages to the page too.
self.onmessage = ({
  data: { input, pdfScripts },
  ports: [replyPort],
}: MessageEvent<ParseRequest>) =>
  (typeof input === 'string'
    ? parseSheetsFromText(input)
    : parseSheetsFromFile(input, () => importPdfLibrary(pdfScripts))
  ).then((result) => replyPort?.postMessage(result), reportError);
