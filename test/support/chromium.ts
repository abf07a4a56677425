import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const MAC_CHROME_PATH = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

const DISABLED_FEATURES = [
  // Each browser context would otherwise load two address bar pages in an extra renderer process.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chromium reads only the last --disable-features, so these repeat Playwright's defaults.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/** Returns CHROME_PATH, else Chrome or Chromium on PATH, else Playwright's, else undefined. */
export function findChromium() {
  const configuredPath = process.env.CHROME_PATH;
  if (configuredPath && !existsSync(configuredPath))
    throw new Error(`CHROME_PATH does not exist: ${configuredPath}`);
  if (configuredPath) return configuredPath;
  const directories = (process.env.PATH ?? '').split(delimiter);
  const candidatePaths = COMMANDS.flatMap((command) =>
    directories.map((directory) => join(directory, command)),
  );
  return [...candidatePaths, MAC_CHROME_PATH, chromium.executablePath()].find((path) =>
    existsSync(path),
  );
}

/** Returns options for `chromium.launch` and `chromium.launchPersistentContext`. */
export function getLaunchOptions() {
  return {
    executablePath: findChromium(),
    args: ['--disable-quic', `--disable-features=${DISABLED_FEATURES.join()}`],
  };
}

/** Context options for the phone that the tests and the benchmark emulate. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
