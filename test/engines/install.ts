// Runs before the cross-engine tests. Installs Firefox and WebKit if they are missing.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const PACKAGE_BY_COMMAND = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

const missingPackages = Object.entries(PACKAGE_BY_COMMAND)
  .filter(([command]) => spawnSync('which', [command]).status !== 0)
  .map(([, name]) => name);

if (missingPackages.length) {
  const installCommand = `apt-get update && apt-get install -y --no-install-recommends ${missingPackages.join(' ')}`;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    execSync(installCommand, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } else {
    console.error(
      `These tests need Debian's Firefox and WebKit. On Debian, or in a container of it, run as root:\n  ${installCommand}`,
    );
    process.exitCode = 1;
  }
}
