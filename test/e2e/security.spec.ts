import { expect, test } from '@playwright/test';
import { parseBackup } from '../../src/formats/backup/backup';
import { readV1Fixture } from '../support/version-1';
import {
  clickClose,
  expectOfflineStatus,
  getButton,
  getDialog,
  launchWithCharacter,
  openMenuItem,
  readShareLink,
  rollProwl,
  uploadFile,
} from './page-helpers';

const MARKUP = '"><img id=evil src=x>';

/**
 * Returns a backup that uses every field, with `MARKUP` prepended to each string where the schema
 * allows it.
 */
function createBackupWithMarkup() {
  const original = JSON.parse(readV1Fixture('backup.json'));
  // The last character of the fixture uses every field.
  let backup = JSON.stringify({ ...original, characters: original.characters.slice(-1) });
  const texts = new Set();
  JSON.parse(backup, (_, value) => typeof value === 'string' && texts.add(value));
  for (const text of texts) {
    const quoted = JSON.stringify(text);
    const candidate = backup.replaceAll(quoted, () => JSON.stringify(MARKUP + text));
    if (
      text &&
      !backup.includes(`"id":${quoted}`) &&
      parseBackup(candidate).value?.damaged.length === 0
    )
      backup = candidate;
  }
  return backup;
}

test('markup in any text field of a file or link is rendered as text', async ({
  page,
  browser,
}) => {
  test.slow();
  await page.goto('./');
  await uploadFile(page, createBackupWithMarkup());
  await expect(getDialog(page)).toContainText(MARKUP);
  await getButton(page, 'Restore').click();
  await expect(page.getByRole('banner')).toContainText(MARKUP);
  await page.locator('.tile').first().click();
  for (const tab of ['Combat', 'Log', 'Skills']) {
    await getButton(page, tab).click();
    await expect(page.getByRole('main')).toContainText(MARKUP);
    await expect(page.locator('#evil')).toHaveCount(0);
  }
  for (const name of ['Edit', 'Rules', 'Level up', 'Party', 'Share']) {
    await openMenuItem(page, name);
    await expect(getDialog(page)).not.toHaveAccessibleName('Menu');
    await expect(page.locator('#evil')).toHaveCount(0);
    await clickClose(page);
  }
  const recipientPage = await (await browser.newContext()).newPage();
  await recipientPage.goto(await readShareLink(page));
  await expect(recipientPage.getByRole('banner')).toContainText(MARKUP);
  await expect(recipientPage.locator('#evil')).toHaveCount(0);
});

test('makes no cross-origin request, and the content security policy blocks one', async ({
  page,
  context,
  baseURL,
}) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.addInitScript(() => {
    window.cspViolations = [];
    addEventListener('securitypolicyviolation', (event) =>
      cspViolations.push(event.effectiveDirective),
    );
  });
  await launchWithCharacter(page);
  await rollProwl(page);
  await readShareLink(page);
  await expectOfflineStatus(page);
  expect([...origins]).toEqual([new URL(baseURL).origin]);
  expect(await page.evaluate('cspViolations')).toEqual([]);

  // The test server under another hostname, which makes it a different origin.
  const crossOriginUrl = new URL(baseURL);
  crossOriginUrl.hostname = crossOriginUrl.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  await page.evaluate((url) => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }));
    new Image().src = url;
    fetch(url).catch(() => {});
  }, crossOriginUrl.href);
  await expect
    .poll(() => page.evaluate('cspViolations.toSorted()'))
    .toEqual(['connect-src', 'img-src', 'script-src-elem']);
  expect(await page.evaluate('window.ran')).toBeUndefined();
});
