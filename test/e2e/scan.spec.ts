import { writeFileSync } from 'node:fs';
import { test as base, chromium, expect } from '@playwright/test';
import { encodeQR } from 'qr';
import { splitIntoQrPayloads } from '../../src/formats/link/multipart-qr';
import { getLaunchOptions, PHONE } from '../support/chromium.ts';
import {
  addCharacterByPaste,
  clickClose,
  expectRecordCount,
  getButton,
  getDialog,
  getField,
  launchWithCharacter,
  openMenuItem,
  readShareLink,
} from './page-helpers';

const createSheetText = (name) => `${name}\nlevel 1\nprowl 45`;
const LONG_NOTES = Array.from({ length: 300 }, (_, index) => (index ** 3 * 7919).toString(36)).join(
  ' ',
);

/** Renders `code` as a slightly rotated QR code, and returns it as a JPEG frame. */
async function renderVideoFrame(page, code) {
  const image = encodeQR(code, 'data-url', { ecc: 'low', scale: 8, border: 4 });
  await page.setContent(`<body style="background:#555;text-align:center">
    <img src="${image}" style="height:600px;margin-top:50px;rotate:4deg">`);
  return page.screenshot({ type: 'jpeg' });
}

const test = base.extend({
  /** Opens the app in a browser whose fake camera shows `codes` in a loop. */
  launchWithCamera: async ({ browser, baseURL }, use, testInfo) => {
    const cameraBrowsers = [];
    await use(async (codes) => {
      const renderPage = await browser.newPage({
        viewport: { width: 1280, height: 720 },
        isMobile: false,
      });
      const frames = [];
      for (const code of codes)
        frames.push(...Array(12).fill(await renderVideoFrame(renderPage, code)));
      await renderPage.close();
      const videoPath = testInfo.outputPath('camera.mjpeg');
      writeFileSync(videoPath, Buffer.concat(frames));
      const options = getLaunchOptions();
      options.args.push(
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-video-capture=${videoPath}`,
      );
      const cameraBrowser = await chromium.launch(options);
      cameraBrowsers.push(cameraBrowser);
      const page = await cameraBrowser.newPage({ ...PHONE, baseURL, permissions: ['camera'] });
      await page.goto('./');
      return page;
    });
    for (const cameraBrowser of cameraBrowsers) await cameraBrowser.close();
  },
});

const SCAN_WAIT_OPTIONS = { timeout: 15_000 };
const uploadImage = (page, buffer) =>
  getDialog(page)
    .locator('[accept="image/*"]')
    .setInputFiles({ name: 'code.png', mimeType: 'image/png', buffer });

test('a multipart QR code opens its character', async ({ launchWithCamera, page: senderPage }) => {
  await launchWithCharacter(senderPage, `${createSheetText('Odo')}\nNotes: ${LONG_NOTES}`);
  await openMenuItem(senderPage, 'Share');
  await senderPage.getByRole('switch', { name: /notes/i }).click();
  await expect(getDialog(senderPage)).toContainText('A series of');
  const qrImage = senderPage.getByRole('img', { name: 'QR code' });
  await expect(qrImage).not.toHaveAttribute('src', await qrImage.getAttribute('src'));
  const codes = splitIntoQrPayloads(await getField(senderPage, 'Link').inputValue());
  expect(codes.length).toBeGreaterThan(2);
  const page = await launchWithCamera(codes);
  await getButton(page, 'Scan').click();
  await expect(getDialog(page)).toContainText(`of ${codes.length} codes read`, SCAN_WAIT_OPTIONS);
  await getButton(page, 'Save character').click();
  await expect(page.getByRole('heading', { name: 'Odo' })).toBeVisible();
  await expectRecordCount(page, 'characters', 1);
});

test('an unrelated QR code is not opened, and Close stops the camera', async ({
  launchWithCamera,
}) => {
  const page = await launchWithCamera(['https://example.org/menu']);
  const requestedUrls = [];
  page.on('request', (request) => requestedUrls.push(request.url()));
  await getButton(page, 'Scan').click();
  await expect(page.getByRole('alert')).toHaveText(
    'That code is not from Tens.',
    SCAN_WAIT_OPTIONS,
  );
  const stream = await page.locator('video').evaluateHandle((video) => video.srcObject);
  const isCameraActive = () => stream.evaluate(({ active }) => active);
  expect(await isCameraActive()).toBe(true);
  await clickClose(page);
  await expect.poll(isCameraActive).toBe(false);
  expect(requestedUrls.join()).not.toContain('example.org');
});

test('six consecutively scanned characters join the party, and one is updated exactly once', async ({
  launchWithCamera,
  page: senderPage,
}) => {
  test.slow();
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
  const links = [];
  for (const name of names) {
    await (links.length ? addCharacterByPaste : launchWithCharacter)(
      senderPage,
      createSheetText(name),
    );
    links.push(await readShareLink(senderPage));
  }
  await openMenuItem(senderPage, 'Level up');
  await getButton(senderPage, 'Confirm').click();
  const updatedLink = await readShareLink(senderPage);
  const page = await launchWithCamera(links);
  await launchWithCharacter(page);
  await openMenuItem(page, 'Party');
  await getButton(getDialog(page), 'Scan').click();
  for (const name of names)
    await expect(getDialog(page)).toContainText(`${name} Added`, SCAN_WAIT_OPTIONS);
  await expectRecordCount(page, 'characters', 7);
  await uploadImage(page, Buffer.from(encodeQR(updatedLink, 'gif', { scale: 4 })));
  await expect(getDialog(page)).toContainText('Flo Updated');
  // The previous revision of Flo is kept. Its code is still in the video, and must not restore it.
  await expectRecordCount(page, 'characters', 8);
  await page.waitForTimeout(3000);
  await expect(getDialog(page)).not.toContainText('older');
  await getButton(page, 'Done').click();
  for (const name of names)
    await expect(
      getDialog(page).getByRole('switch', { name: new RegExp(`^${name}`) }),
    ).toBeChecked();
});

test('shows an error when camera permission is denied', async ({ launchWithCamera }) => {
  const page = await launchWithCamera(['unseen']);
  await page.context().clearPermissions();
  await page.context().grantPermissions([]);
  await getButton(page, 'Scan').click();
  await expect(page.getByRole('alert')).toContainText('may not use the camera');
});

test('without a camera, reads a QR code from an image file', async ({ page, browser }) => {
  await launchWithCharacter(page);
  await openMenuItem(page, 'Share');
  const image = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const recipientPage = await browser.newPage();
  await recipientPage.goto('./');
  await getButton(recipientPage, 'Scan').click();
  await expect(recipientPage.getByRole('alert')).toContainText('open a picture of the code');
  await uploadImage(recipientPage, Buffer.from('no picture'));
  await expect(recipientPage.getByRole('alert')).toContainText('No QR code was found');
  await uploadImage(recipientPage, image);
  await expect(getButton(recipientPage, 'Prowl 45%')).toBeVisible();
});

test('a picture of an older sheet asks which to keep, each time it is opened', async ({ page }) => {
  await launchWithCharacter(page);
  const image = Buffer.from(encodeQR(await readShareLink(page), 'gif', { scale: 4 }));
  await openMenuItem(page, 'Level up');
  await getButton(page, 'Confirm').click();
  await openMenuItem(page, 'Party');
  await getButton(getDialog(page), 'Scan').click();
  for (const choice of ['Keep mine', 'Update']) {
    await uploadImage(page, image);
    await expect(getDialog(page)).toContainText('older');
    await getButton(page, choice).click();
  }
});
