import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { LINK_READER } from './chunks.ts';

const PLACEHOLDER = '<!-- head script -->';
const ENTRY_TAG = '<script type="module"';

/** A host may serve /tens/ as /tens, where every relative URL would miss the directory. */
const ADD_TRAILING_SLASH = String.raw`if(!/(\/|\/index|\.html)$/.test(location.pathname))history.replaceState(null,'',location.pathname+'/'+location.search+location.hash);`;

/** Returns the file of the link parser and those that it imports, except the entry. */
function getLinkReaderFiles(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const reader = chunks.find(({ moduleIds }) =>
    moduleIds.some((id) => normalizePath(id).endsWith(LINK_READER)),
  );
  if (!reader) throw new Error(`No chunk contains ${LINK_READER}`);
  const imported = chunks.filter(
    (chunk) => !chunk.isEntry && reader.imports.includes(chunk.fileName),
  );
  return [reader, ...imported].map(({ fileName }) => fileName);
}

/** For a URL with a link, downloads `files` in parallel with the entry instead of after it. */
const buildPreloadScript = (files: string[]) =>
  `for(const href of location.hash?${JSON.stringify(files)}:[])document.head.append(Object.assign(document.createElement('link'),{rel:'modulepreload',href}))`;

/** Inlines the script that must run before any file is requested, and blocks rendering until the entry has run. */
export const createHeadScriptPlugin = (): Plugin => ({
  name: 'tens:head-script',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle }) {
      const script =
        ADD_TRAILING_SLASH + buildPreloadScript(bundle ? getLinkReaderFiles(bundle) : []);
      return html
        .replace(PLACEHOLDER, () => `<script>${script}</script>`)
        .replace(ENTRY_TAG, `${ENTRY_TAG} blocking="render"`);
    },
  },
});
