import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { DIST } from '../support/serve-dist.ts';
import {
  expectOfflineStatus,
  getButton,
  launchWithCharacter,
  readShareLink,
  rollProwl,
  WREN,
} from './page-helpers';

/** The `host` fixture redirects /tens/ to /tens, and serves any `workerSource` as sw.js. */
const test = base.extend({
  host: async ({ page: _ }, use) => {
    const sendFile = sirv(DIST, { dev: true });
    const host = { url: '', workerSource: '', isReachable: true };
    const server = createServer((request, response) => {
      if (!host.isReachable) return request.destroy();
      if (request.url === '/tens/') return response.writeHead(308, { location: '/tens' }).end();
      if (!request.url.startsWith('/tens')) return response.writeHead(404).end();
      if (request.url === '/tens/sw.js' && host.workerSource)
        return response
          .writeHead(200, { 'content-type': 'text/javascript' })
          .end(host.workerSource);
      request.url = request.url.slice('/tens'.length) || '/';
      sendFile(request, response);
    });
    await once(server.listen(0, 'localhost'), 'listening');
    host.url = `http://localhost:${server.address().port}/tens/`;
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

test('later visits and links open, online and offline', async ({ page, context, host }) => {
  await launchWithCharacter(page, WREN, host.url);
  await expectOfflineStatus(page);
  const link = await readShareLink(page);
  for (const isReachable of [true, false])
    for (const url of [host.url, link]) {
      host.isReachable = isReachable;
      const laterPage = await context.newPage();
      await laterPage.goto(url);
      await rollProwl(laterPage);
      await laterPage.close();
    }
});

test('an update replaces a worker that serves the redirected response', async ({
  page,
  context,
  host,
}) => {
  test.slow();
  host.workerSource = readFileSync(`${DIST}/sw.js`, 'utf8').replace('.redirected', '.missing');
  await launchWithCharacter(page, WREN, host.url);
  await expectOfflineStatus(page);
  await expect(page.reload()).rejects.toThrow('ERR_FAILED');
  await page.close();

  host.workerSource = '';
  const laterPage = await context.newPage();
  await expect(() => laterPage.goto(host.url)).toPass({ intervals: [3000], timeout: 30_000 });
  host.isReachable = false;
  await laterPage.reload();
  await expect(getButton(laterPage, 'Prowl 45%')).toBeVisible();
});
