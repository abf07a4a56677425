// Page actions and assertions for any browser from browsers.ts.
import assert from 'node:assert/strict';
import { retryUntilSuccess } from './browsers.ts';

const getPageText = (browser) => browser.executeScript('return document.body.innerText');

/** Retries `operation` on the element at `xpath`. The error includes the page's text. */
const retryOnElement = (browser, xpath, operation) =>
  retryUntilSuccess(async () => operation(await browser.findElement(xpath))).catch(
    async (cause) => {
      throw new Error(`No usable element at ${xpath}. Page text:\n${await getPageText(browser)}`, {
        cause,
      });
    },
  );

export const clickElement = (browser, xpath) =>
  retryOnElement(browser, xpath, browser.clickElement);

/** Clicks the buttons in `names` in order. While a dialog is open, only its buttons match. */
export async function clickButtons(browser, ...names) {
  for (const name of names) {
    const namePredicate = `@aria-label="${name}" or normalize-space()="${name}"`;
    const xpath = `//button[${namePredicate}][not(@disabled)][ancestor::dialog[@open] or not(//dialog[@open])]`;
    await clickElement(browser, xpath);
  }
}

export const chooseFile = (browser, path) =>
  retryOnElement(browser, '//input[@type="file"]', (id) => browser.sendKeys(id, path));

/** WebDriver's code point for the Enter key. */
const ENTER_KEY = '\uE007';

export async function typeText(browser, xpath, text) {
  await retryUntilSuccess(async () =>
    browser.sendKeys(await browser.findElement(xpath), text.replaceAll('\n', ENTER_KEY)),
  );
  await retryUntilSuccess(async () =>
    assert.equal(await browser.executeScript('return document.activeElement.value'), text),
  );
}

export const waitForText = (browser, pattern) =>
  retryUntilSuccess(async () => assert.match(await getPageText(browser), pattern));

export const waitForButton = (browser, name) =>
  retryOnElement(browser, `//button[@aria-label="${name}"]`, () => {});

export async function waitForOfflineReady(browser) {
  await clickButtons(browser, 'Menu');
  await waitForText(browser, /Tens \d\S*\s+Ready offline/);
  await clickButtons(browser, 'Close');
}

/** Uses `location.reload()`: Firefox's Refresh command bypasses the service worker. */
export async function reloadPage(browser) {
  await browser.executeScript('document.title = "Old"; setTimeout(() => location.reload())');
  await retryUntilSuccess(async () =>
    assert.equal(await browser.executeScript('return document.title'), 'Tens'),
  );
}

/** Returns all records of the IndexedDB store `storeName`. WebDriver awaits the promise. */
export const getStoredRecords = (browser, storeName) =>
  browser.executeScript(`return new Promise((resolve) => {
    indexedDB.open('tens-roller').onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction('${storeName}').objectStore('${storeName}').getAll();
      request.onsuccess = () => resolve(request.result);
      database.close();
    };
  })`);
