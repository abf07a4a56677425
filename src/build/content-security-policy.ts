import type { Plugin } from 'vite';
import { computeIntegrity } from './file-hashes.ts';

const CHARSET_TAG = /<meta charset[^>]*>/i;

const getInlineHashes = (html: string, tag: 'script' | 'style') =>
  [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
    .map(([, content = '']) => `'${computeIntegrity(content)}'`)
    .join(' ');

const buildPolicy = (html: string) =>
  [
    "default-src 'none'",
    `script-src 'self' ${getInlineHashes(html, 'script')}`,
    `style-src 'self' ${getInlineHashes(html, 'style')}`,
    // The roll worker comes inside the entry, and starts from a blob.
    "worker-src 'self' blob:",
    "img-src 'self' data: blob:",
    // The camera's picture.
    'media-src blob: mediastream:',
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/**
 * Allows only same-origin files and the page's inline code. List it after every plugin that inlines
 * code.
 */
export const createContentSecurityPolicyPlugin = (): Plugin => ({
  name: 'tens:content-security-policy',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html) {
      if (!CHARSET_TAG.test(html)) throw new Error('index.html needs a <meta charset>.');
      const policy = `<meta http-equiv="Content-Security-Policy" content="${buildPolicy(html)}">`;
      return html.replace(CHARSET_TAG, (charset) => charset + policy);
    },
  },
});
