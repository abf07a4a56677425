import { defineConfig } from '@playwright/test';
import { getLaunchOptions, PHONE } from './test/support/chromium.ts';

// Projects start in order. These files have the longest tests, which would leave a worker idle if
// they ran last.
const LONG_TESTS = ['accessibility', 'fight-tracker', 'layout', 'scan', 'update-from-releases'].map(
  (name) => `${name}.spec.ts`,
);

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './test/support/serve-dist.ts',
  projects: [
    { name: 'long', testMatch: LONG_TESTS },
    { name: 'short', testIgnore: LONG_TESTS },
  ],
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    ...PHONE,
    // This has a sub-path, so open the app with page.goto('./') and not '/'.
    baseURL: process.env.TENS_URL,
    launchOptions: getLaunchOptions(),
    screenshot: 'only-on-failure',
  },
});
