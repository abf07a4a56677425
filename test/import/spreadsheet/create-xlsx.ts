import { strToU8, zipSync } from 'fflate';

type XlsxCell = string | number | null | { formula: string; value: number };

export const createZip = (files: Record<string, string>) =>
  new Uint8Array(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  );

function formatCellXml(cell: XlsxCell, address: string) {
  if (cell === null) return '';
  if (typeof cell === 'string')
    return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}"><f>${cell.formula}</f><v>${cell.value}</v></c>`;
}

const formatRowXml = (cells: XlsxCell[], index: number) =>
  `<row r="${index + 1}">${cells
    .map((cell, column) => formatCellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`))
    .join('')}</row>`;

/** Creates a minimal workbook. Each value of `tabs` is an array of rows or their raw XML. */
export function createXlsx(tabs: Record<string, XlsxCell[][] | string>) {
  const relationshipNamespace =
    'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const names = Object.keys(tabs);
  const sheets = names.map((name, id) => `<sheet name="${name}" r:id="r${id}"/>`);
  const relationships = names.map(
    (_, id) =>
      `<Relationship Id="r${id}" Type="${relationshipNamespace}/worksheet" Target="tab${id}.xml"/>`,
  );
  const contents = Object.values(tabs).map((rows, id) => {
    const xml = typeof rows === 'string' ? rows : rows.map(formatRowXml).join('');
    return [`xl/tab${id}.xml`, `<worksheet><sheetData>${xml}</sheetData></worksheet>`];
  });
  return createZip({
    'xl/workbook.xml': `<workbook xmlns:r="${relationshipNamespace}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relationships.join('')}</Relationships>`,
    ...Object.fromEntries(contents),
  });
}
