import { once } from 'node:events';
import { createServer } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * Serves `directory` over HTTP with gzip, as a static host would. Port 0 selects any free port.
 *
 * @param {string} directory
 * @param {{ subPath?: string, port?: number, host?: string }} [options] `subPath` starts and ends
 *   with a slash.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serveDirectory(
  directory,
  { subPath = '/', port = 0, host = 'localhost' } = {},
) {
  const compress = compression({ threshold: 0, gzip: true, brotli: false });
  // With `dev`, sirv reads the disk on each request, so a new build is served without a restart.
  const sendFile = sirv(directory, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const [path, query] = (request.url ?? '').split(/(\?.*)/);
    if (`${path}/` === subPath)
      return void response.writeHead(302, { location: subPath + (query ?? '') }).end();
    if (!request.url?.startsWith(subPath)) return void response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    compress(request, response, () => sendFile(request, response));
  });
  await once(server.listen(port, host), 'listening');

  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${address.port}${subPath}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
