const getMedian = (samples = []) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length / 2) - 1];

// Maximum ratios of median times: `typical` to the bare page, or to the static copy where `reference`
// says so, and `large` to `typical`.
const TARGETS = {
  'launch to a result': { typical: 1.3, large: 2, reference: 'copy' },
  'launch to the last skill': { reference: 'copy' },
  'link to a result': { typical: 3 },
  press: { typical: 1.3, large: 1.25 },
  'press in the first two seconds': { typical: 1.3, large: 1.25 },
};
const DEFAULT_TARGET = { typical: 6, baseline: 'press' };

function formatCell(ms, baselineMs, baselineName, maxRatio) {
  if (!ms) return '';
  if (!baselineMs) return `${ms.toFixed(0)} ms`;
  const verdict = maxRatio
    ? `, ${ms <= maxRatio * baselineMs ? 'within' : 'EXCEEDS'} ${maxRatio}`
    : '';
  return `${ms.toFixed(0)} ms, ${(ms / baselineMs).toFixed(2)} x ${baselineName}${verdict}`;
}

/** Prints a Markdown table of medians. Each subject maps metric names to samples in ms. */
export function printReport(samples) {
  console.log('| Measure | Bare page | Static copy | Typical | Large |\n|---|---|---|---|---|');
  for (const name of Object.keys(samples.typical)) {
    const { baseline = name, reference = 'bare', ...target } = TARGETS[name] ?? DEFAULT_TARGET;
    const getMs = (subject, metric = name) => getMedian(samples[subject]?.[metric]);
    const cells = [
      formatCell(getMs('bare')),
      formatCell(getMs('copy')),
      formatCell(
        getMs('typical'),
        getMs(reference, baseline),
        `${reference} ${baseline === name ? '' : baseline}`.trim(),
        target.typical,
      ),
      formatCell(getMs('large'), getMs('typical'), 'typical', target.large),
    ];
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
}
