import { serve } from './serve.ts';

/** The directory of the build under test. TENS_DIST overrides it for tests and the benchmark. */
export const DIST = process.env.TENS_DIST ?? 'dist';

/** Playwright's global setup. The sub-path exposes any URL that assumes the host's root. */
export default async function serveDist() {
  const { url, close } = await serve(DIST, { subPath: '/some/sub/path/' });
  // Workers start later, and read TENS_URL when they load playwright.config.ts.
  process.env.TENS_URL = url;
  return close;
}
