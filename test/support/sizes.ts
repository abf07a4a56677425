import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Maximum sizes in gzipped bytes. */
export const BUDGETS = { beforeFirstRoll: 36_000, all: 360_000 };

/** Returns the sizes of the build in `directory`, keyed like `BUDGETS`. The entry has the worker. */
export function measureBuildSizes(directory) {
  const readFile = (name) => readFileSync(join(directory, name));
  const getGzipSize = (name) => gzipSync(readFile(name), { level: 9 }).length;
  const sumGzipSizes = (names) => names.reduce((sum, name) => sum + getGzipSize(name), 0);
  // The .mjs files are the PDF library, which is no part of the install.
  const fileNames = readdirSync(directory).filter((name) => !name.endsWith('.mjs'));
  const codeFileNames = fileNames.filter((name) => /\.(js|css)$/.test(name));
  const entryFileNames = codeFileNames.filter((name) =>
    readFile('index.html').includes(`="./${name}"`),
  );
  if (!entryFileNames.length)
    throw new Error(`${directory}/index.html references no script or stylesheet`);
  return {
    beforeFirstRoll: sumGzipSizes(['index.html', ...entryFileNames]),
    all: sumGzipSizes(fileNames),
  };
}
