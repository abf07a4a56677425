// Runs before the browser tests and the benchmark. Installs Chromium if none is found.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.ts';

if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (canUseApt)
    tryRunCommand('apt-get update && apt-get install -y --no-install-recommends chromium');
  if (!findChromium()) tryRunCommand('npx playwright install chromium');
  if (!findChromium()) {
    console.error('Chromium installation failed. Install Chrome or Chromium, or set CHROME_PATH.');
    process.exitCode = 1;
  }
}

function tryRunCommand(command) {
  try {
    execSync(command, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } catch {
    console.error(`Command failed: ${command}`);
  }
}
