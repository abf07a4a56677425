import { test } from '@playwright/test';
import { expectRecordCount, getButton, launchWithCharacter, rollProwl } from './page-helpers';

test('falls back to the main thread when no roll worker responds', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job, transfer) {
      if (!job.spec) postMessage.call(this, job, transfer);
    };
  });
  await launchWithCharacter(page);
  await rollProwl(page);
  await expectRecordCount(page, 'log', 1);
});

test('a worker terminated during 200 rapid taps is replaced, and each tap logs one roll', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let jobCount = 0;
    Worker.prototype.postMessage = function (job, transfer) {
      if (job.spec && ++jobCount === 100) this.terminate();
      postMessage.call(this, job, transfer);
    };
  });
  await launchWithCharacter(page);
  const box = await getButton(page, 'Prowl 45%').boundingBox();
  const newWorkerPromise = page.waitForEvent('worker');
  for (let tapCount = 0; tapCount < 200; tapCount++) await page.mouse.click(box.x + 20, box.y + 20);
  await newWorkerPromise;
  await expectRecordCount(page, 'log', 200);
  await page.reload();
  await expectRecordCount(page, 'log', 200);
});
