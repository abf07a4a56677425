import { PDFDocument } from '@cantoo/pdf-lib';

/**
 * Creates a PDF of `pages`. Each is a list of `[x, y, content, width]`, from the top left. Content is
 * printed text, `{ value }` for a field with a meaningless name, or `{ isTicked }` for a tick box.
 */
export async function createPdf(pages, password?) {
  const pdf = await PDFDocument.create();
  let fieldCount = 0;
  for (const items of pages) {
    const page = pdf.addPage([612, 792]);
    for (const [x, top, content, width = 60] of items) {
      const [y, name] = [792 - top, `Text${fieldCount++}`];
      if (typeof content === 'string') page.drawText(content, { x, y, size: 9 });
      else if ('isTicked' in content) {
        const box = pdf.getForm().createCheckBox(name);
        box.addToPage(page, { x, y: y - 1, width: 9, height: 9 });
        if (content.isTicked) box.check();
      } else {
        const field = pdf.getForm().createTextField(name);
        const height = content.value.includes('\n') ? 80 : 13;
        if (height > 13) field.enableMultiline();
        field.setText(content.value);
        field.addToPage(page, { x, y: y + 10 - height, width, height });
      }
    }
  }
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: password });
  return Buffer.from(await pdf.save());
}
