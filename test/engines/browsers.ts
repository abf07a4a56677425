// Launchers for Debian's Firefox and WebKit, which Playwright cannot drive. Each uses an empty
// profile and returns the same subset of WebDriver commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Retries `operation` every 100 ms. Rethrows its last error after 30 seconds. */
export async function retryUntilSuccess(operation) {
  const deadline = Date.now() + 30_000;
  while (true) {
    try {
      return await operation();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

function createTemporaryHome() {
  return mkdtempSync(join(tmpdir(), 'tens-engine-'));
}

/** Spawns `command` in its own process group, and kills that group when the test ends. */
function spawnForTest(testContext, homeDirectory, command, args) {
  const env = { ...process.env, HOME: homeDirectory };
  const child = spawn(command, args, { env, detached: true, stdio: 'ignore' });
  const exited = once(child, 'exit');
  testContext.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
    rmSync(homeDirectory, { recursive: true, force: true, maxRetries: 10 });
  });
}

/** Debian has no geckodriver, so commands use the Marionette protocol, framed as `length:JSON`. */
function connectMarionette(port) {
  const socket = connect(port, '127.0.0.1');
  let buffer = Buffer.alloc(0);
  socket.on('data', (chunk) => {
    buffer = Buffer.concat([buffer, chunk]);
    while (buffer.includes(':')) {
      const start = buffer.indexOf(':') + 1;
      const end = start + Number(buffer.subarray(0, start - 1).toString());
      if (buffer.length < end) return;
      const message = JSON.parse(buffer.subarray(start, end).toString());
      buffer = buffer.subarray(end);
      // The handshake is the only message that is not an array.
      if (Array.isArray(message)) socket.emit('response', message);
    }
  });
  return async (command, parameters = {}) => {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [[, , error, response]] = await once(socket, 'response');
    if (error) throw new Error(`${command}: ${error.message}`);
    return response?.value ?? response;
  };
}

const getElementId = (element) => Object.values(element)[0];

export async function launchFirefox(testContext) {
  const homeDirectory = createTemporaryHome();
  // Port 0 selects a free port, which Firefox writes to MarionetteActivePort in its profile.
  writeFileSync(join(homeDirectory, 'user.js'), 'user_pref("marionette.port", 0);');
  spawnForTest(testContext, homeDirectory, 'firefox-esr', [
    '--headless',
    '--marionette',
    '--profile',
    homeDirectory,
  ]);
  const port = await retryUntilSuccess(() =>
    readFileSync(join(homeDirectory, 'MarionetteActivePort'), 'utf8'),
  );
  const sendCommand = connectMarionette(Number(port));
  const { capabilities } = await sendCommand('NewSession');
  return {
    version: capabilities.browserVersion,
    navigate: (url) => sendCommand('Navigate', { url }),
    executeScript: (script) => sendCommand('ExecuteScript', { script, args: [] }),
    findElement: async (value) =>
      getElementId(await sendCommand('FindElement', { using: 'xpath', value })),
    clickElement: (id) => sendCommand('ElementClick', { id }),
    sendKeys: (id, text) => sendCommand('ElementSendKeys', { id, text }),
  };
}

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit(testContext) {
  const port = await findFreePort();
  spawnForTest(testContext, createTemporaryHome(), 'xvfb-run', [
    '-a',
    'WebKitWebDriver',
    `--port=${port}`,
  ]);
  async function postJson(path, body = {}) {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId, capabilities } = await retryUntilSuccess(() =>
    postJson('', { capabilities: {} }),
  );
  const sendCommand = (path, body) => postJson(`/${sessionId}/${path}`, body);
  return {
    version: capabilities.browserVersion,
    navigate: (url) => sendCommand('url', { url }),
    executeScript: (script) => sendCommand('execute/sync', { script, args: [] }),
    findElement: async (value) =>
      getElementId(await sendCommand('element', { using: 'xpath', value })),
    clickElement: (id) => sendCommand(`element/${id}/click`),
    sendKeys: (id, text) => sendCommand(`element/${id}/value`, { text }),
  };
}
