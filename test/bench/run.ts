// npm run bench -- [--rounds N] [--only roll|visit|early|actions|heap]... [--skip-large]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from '../support/serve.ts';
import { DIST } from '../support/serve-dist.ts';
import { measureBuildSizes } from '../support/sizes.ts';
import { printReport } from './report.ts';
import { measureHeapGrowth, SCENARIOS } from './scenarios.ts';
import { writeStaticCopy } from './static-copy.ts';
import { installPlainPage, installTens, LARGE_SIZE, TYPICAL_SIZE } from './subjects.ts';

const BARE_PAGE_DIRECTORY = fileURLToPath(new URL('bare', import.meta.url));

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '7' },
    only: { type: 'string', multiple: true },
    'skip-large': { type: 'boolean' },
  },
});
const isSelected = (name) => options.only?.includes(name) ?? true;

async function collectSamples(subjects) {
  const samples = Object.fromEntries(Object.keys(subjects).map((name) => [name, {}]));
  for (let round = 1; round <= Number(options.rounds); round++) {
    console.error(`Round ${round} of ${options.rounds}`);
    for (const scenario of SCENARIOS.filter(({ name }) => isSelected(name))) {
      const names = scenario.subjects.filter((name) => subjects[name]);
      // Alternates the subject order, so that drift in CPU speed affects all subjects equally.
      for (const name of round % 2 ? names : names.toReversed()) {
        for (const [metric, newSamples] of Object.entries(await scenario.run(subjects[name]))) {
          samples[name][metric] = [...(samples[name][metric] ?? []), ...newSamples];
        }
      }
    }
  }
  return samples;
}

const profilesDirectory = mkdtempSync(join(tmpdir(), 'tens-bench-'));
const servers = [];
async function serveSubject(name, directory) {
  servers.push(await serve(directory));
  return { url: servers.at(-1).url, profileDirectory: join(profilesDirectory, name) };
}

try {
  const typical = await installTens(await serveSubject('typical', DIST), TYPICAL_SIZE);
  const copyDirectory = join(profilesDirectory, 'static-copy-files');
  await writeStaticCopy(typical, copyDirectory);
  const subjects = {
    bare: await installPlainPage(await serveSubject('bare', BARE_PAGE_DIRECTORY)),
    copy: await installPlainPage(await serveSubject('copy', copyDirectory)),
    typical,
    ...(!options['skip-large'] && {
      large: await installTens(await serveSubject('large', DIST), LARGE_SIZE),
    }),
  };
  printReport(await collectSamples(subjects));
  console.log(`\nRounds: ${options.rounds}. CPU: ${cpus()[0]?.model}, slowed 4 times.`);
  console.log('Bytes, gzip:', measureBuildSizes(DIST));
  if (isSelected('heap'))
    console.log(
      'Heap in kB, before and after 5,000 rolls:',
      await measureHeapGrowth(subjects.typical),
    );
} finally {
  await Promise.all(servers.map((server) => server.close()));
  rmSync(profilesDirectory, { recursive: true, force: true });
}
