import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { CHUNK_GROUPS } from './src/build/chunks.ts';
import { createCompileHintPlugin } from './src/build/compile-hint.ts';
import { createContentSecurityPolicyPlugin } from './src/build/content-security-policy.ts';
import { createIntegrityPlugin } from './src/build/file-hashes.ts';
import { createHeadScriptPlugin } from './src/build/head-script.ts';
import { createInlineCssPlugin } from './src/build/inline-css.ts';

const readJson = (name: string) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));

// These tests stub globals or mock modules, so each file needs its own worker. All other test files
// share workers, which import each module once.
const STATEFUL_TESTS = 'test/{state,storage,ui,model-based}/**/*.test.ts';

const hashes = createIntegrityPlugin();

export default defineConfig({
  // Relative addresses let one build work from any sub-path of a static host.
  base: './',
  define: {
    __APP_VERSION__: JSON.stringify(process.env.TENS_VERSION ?? readJson('package.json').version),
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: {
    // The import worker loads its spreadsheet readers on demand, which only a module can.
    format: 'es',
    // The roll worker uses a few functions of the core, and none of the schemas or caches that stand beside them.
    rolldownOptions: {
      treeshake: { moduleSideEffects: false, manualPureFunctions: ['memoizeByIdentity'] },
    },
  },
  build: {
    target: ['safari16.4', 'chrome111'],
    assetsDir: '',
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
  plugins: [
    createCompileHintPlugin(),
    createInlineCssPlugin(),
    createHeadScriptPlugin(),
    createContentSecurityPolicyPlugin(),
    hashes.plugin,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest: readJson('manifest.webmanifest'),
      // The pattern below already takes the icons.
      includeManifestIcons: false,
      // Workbox's runtime would be 5 kB, and every launch would wait for it to start.
      strategies: 'injectManifest',
      srcDir: 'src/worker',
      filename: 'sw.ts',
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        // The plugin lists the manifest itself. The .mjs files are the PDF library, which loads at first use.
        globIgnores: ['manifest.webmanifest', '*.mjs'],
        manifestTransforms: [hashes.addTo],
      },
    }),
  ],
  test: {
    // The default of 5 s fails property tests on a busy machine.
    testTimeout: 60_000,
    // The default leaves one core idle, which is half of a two-core machine.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'stateful', include: [STATEFUL_TESTS] } },
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['test/**/*.test.ts'],
          exclude: [STATEFUL_TESTS],
          isolate: false,
        },
      },
    ],
  },
});
