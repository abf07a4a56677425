import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

export const computeIntegrity = (content: string | Buffer) =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/**
 * Adds a subresource integrity hash to each precache entry, so that the service worker rejects a
 * stale or truncated file.
 */
export function createIntegrityPlugin() {
  let outDir = '';
  const plugin: Plugin = {
    name: 'tens:file-hashes',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
  };
  const addIntegrity = <Entry extends { url: string }>(entries: Entry[]) => ({
    manifest: entries.map((entry) => ({
      ...entry,
      revision: null,
      integrity: computeIntegrity(readFileSync(resolve(outDir, entry.url))),
    })),
  });
  return { plugin, addTo: addIntegrity };
}
