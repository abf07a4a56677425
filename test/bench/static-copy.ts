import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBrowser } from './throttling.ts';

const ROLLER_SCRIPT = `<script>
onclick = ({ target }) => {
  const die = (crypto.getRandomValues(new Uint32Array(1))[0] % 100) + 1;
  for (const output of document.querySelectorAll('.result > *')) output.textContent = target.closest('button').ariaLabel + ': rolled ' + die;
};
navigator.serviceWorker.register('sw.js');
</script>`;

/** Runs in the page. Stores the document as it is when the first buttons appear, without scripts or further files. */
function captureFirstScreen() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.tile')) return;
    observer.disconnect();
    const copy = document.documentElement.cloneNode(true);
    for (const element of copy.querySelectorAll('script, link, [http-equiv]')) element.remove();
    window.firstScreen = copy.outerHTML;
  });
  observer.observe(document, { subtree: true, childList: true });
}

/** Writes the roll screen of the installed `subject` to `outputDirectory`, as a page with no app. */
export const writeStaticCopy = ({ url, profileDirectory }, outputDirectory) =>
  withBrowser(profileDirectory, async (page) => {
    await page.addInitScript(captureFirstScreen);
    await page.goto(url);
    const html = await (await page.waitForFunction(() => window.firstScreen)).jsonValue();
    mkdirSync(outputDirectory);
    writeFileSync(
      join(outputDirectory, 'index.html'),
      `<!doctype html>${html}`
        .replace('</head>', '<link rel="icon" href="data:,"></head>')
        .replace('</body>', `${ROLLER_SCRIPT}</body>`),
    );
    copyFileSync(new URL('bare/sw.js', import.meta.url), join(outputDirectory, 'sw.js'));
  });
