import { CATEGORIES, type Category } from '../character/category';

type Categorized = { categories: Category[] };

export const listUncoveredSkills = <Item extends Categorized>(
  skills: Item[],
  selectedCategories: string[],
) =>
  skills.filter(
    ({ categories }) =>
      categories.length && !categories.some((category) => selectedCategories.includes(category)),
  );

function countSetBits(mask: number) {
  let bitCount = 0;
  for (let remainingBits = mask; remainingBits; remainingBits &= remainingBits - 1) bitCount++;
  return bitCount;
}

/**
 * Returns the smallest set of at most `maxSelections` categories that covers the most `skills`.
 * There are only 16 categories, so it tries every subset as a bitmask.
 */
export function findBestCover(skills: Categorized[], maxSelections: number): Category[] {
  const candidates = CATEGORIES.filter((category) =>
    skills.some(({ categories }) => categories.includes(category)),
  );
  const skillCountByMask = new Map<number, number>();
  for (const { categories } of skills) {
    const mask = categories.reduce(
      (bits, category) => bits | (1 << candidates.indexOf(category)),
      0,
    );
    skillCountByMask.set(mask, (skillCountByMask.get(mask) ?? 0) + 1);
  }
  const groups = [...skillCountByMask].map(([mask, count]) => ({ mask, count }));
  let best = { mask: 0, size: 0, coveredCount: 0 };
  for (let mask = 1; mask < 1 << candidates.length; mask++) {
    const size = countSetBits(mask);
    if (size > maxSelections) continue;
    let coveredCount = 0;
    for (const group of groups) if (group.mask & mask) coveredCount += group.count;
    if (
      coveredCount > best.coveredCount ||
      (coveredCount === best.coveredCount && size < best.size)
    )
      best = { mask, size, coveredCount };
  }
  return candidates.filter((_, bit) => best.mask & (1 << bit));
}
