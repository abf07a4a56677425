import type { Plugin } from 'vite';

/**
 * V8 caches only the functions that it compiles at load, and a launch calls most of those in the
 * entry and the background chunk. The hint counts only on the first line, which Vite's own
 * preload table would otherwise take.
 */
export const createCompileHintPlugin = (): Plugin => ({
  name: 'tens:compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && (file.isEntry || file.name === 'background'))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
});
