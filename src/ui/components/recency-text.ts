import type { Recency } from '../../core/character/lineage';

/** Says which is newer: the saved character, or the copy in a `source` such as "link". */
export function formatRecency(recency: Recency, source: string) {
  if (recency === 'newer') return `The ${source}’s copy is newer than yours.`;
  if (recency === 'older') return `The ${source}’s copy is older than yours.`;
  if (recency === 'unknown')
    return 'Tens cannot tell which is newer, because one is from an older version.';
  return 'Both have changed, so neither is newer.';
}
