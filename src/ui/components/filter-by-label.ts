import { createSearchMatcher } from '../../catalog/search-matcher';

/** Returns the `items` whose `label` and `keywords` together match `query`. */
export function filterByLabel<Labeled extends { label: string; keywords?: string }>(
  items: Labeled[],
  query: string,
) {
  const matchesQuery = createSearchMatcher(query);
  return items.filter(({ label, keywords = '' }) => matchesQuery(`${label} ${keywords}`));
}
