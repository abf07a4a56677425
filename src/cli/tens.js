#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveDirectory } from './serve.js';

const DIST_DIRECTORY = fileURLToPath(new URL('../../dist', import.meta.url));
const USAGE = `Serves Tens, the dice roller.

Usage: tens [--port PORT] [--host HOST]

  --port  the port to listen on (default: $PORT, or 4173; 0 takes any free one)
  --host  the address to listen on (default: localhost; 0.0.0.0 opens it to your network)`;

async function main() {
  const { values } = parseArgs({
    options: {
      // IndexedDB is scoped to the origin, which includes the port, so the default must never
      // change.
      port: { type: 'string', short: 'p', default: process.env.PORT || '4173' },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);

  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${values.port}".`);
  }
  if (!existsSync(DIST_DIRECTORY))
    throw new Error('The app is not built. Run "npm run build" first.');

  const { url } = await serveDirectory(DIST_DIRECTORY, { port, host: values.host });
  console.log(`Tens is at ${url} (Ctrl+C stops it)`);
}

main().catch((error) => {
  const isPortInUse = error.code === 'EADDRINUSE';
  const message = isPortInUse
    ? `Port ${error.port} is in use. Pick one with --port.`
    : error.message;
  console.error(`tens: ${message}`);
  process.exitCode = 1;
});
