import type { Plugin } from 'vite';

const STYLESHEET_TAG = /\s*<link rel="stylesheet"[^>]*>/g;

/** Moves the entry's CSS into the page, so that the first paint waits for one file fewer. */
export const createInlineCssPlugin = (): Plugin => ({
  name: 'tens:inline-css',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {}, chunk: entry }) {
      if (!entry?.viteMetadata) throw new Error('Expected the page’s entry.');
      if (entry.imports.length > 0)
        throw new Error(`The entry must be one file, but it imports ${entry.imports}.`);
      let css = '';
      for (const name of entry.viteMetadata.importedCss) {
        const sheet = bundle[name];
        if (sheet?.type !== 'asset') throw new Error(`${name} is not in the bundle.`);
        css += sheet.source.toString().trim();
        delete bundle[name];
      }
      // Or a lazy chunk would ask for the files that are gone.
      entry.viteMetadata.importedCss.clear();
      return html
        .replace(STYLESHEET_TAG, '')
        .replace('</head>', () => `<style>${css}</style></head>`);
    },
  },
});
