import { once } from 'es-toolkit';
import type { Skill } from '../core/character/skill';
import { CATALOG } from './catalog';
import { findClosestSkillName } from './fuzzy-match';
import { findSkillsByPrefixes, matchesWordPrefixes, matchSkill, tokenizeName } from './match';
import { createSearchMatcher, splitSearchWords } from './search-matcher';

const normalizeText = (text: string) => splitSearchWords(text).join('');

const getSearchIndex = once(() =>
  CATALOG.map((skill) => ({
    skill,
    letters: normalizeText(skill.name),
    categories: skill.categories.map(tokenizeName),
  })),
);

/**
 * Returns matches for `query`, best first. "Language Spanish" returns a family skill that is not in
 * `CATALOG`.
 */
export function searchCatalog(query: string): Skill[] {
  const normalizedQuery = normalizeText(query);
  if (!normalizedQuery) return CATALOG;
  const words = tokenizeName(query);
  const matchesQuery = createSearchMatcher(query);
  const filterSkills = (predicate: (entry: ReturnType<typeof getSearchIndex>[number]) => boolean) =>
    getSearchIndex()
      .filter(predicate)
      .map(({ skill }) => skill);
  const matches = [
    matchSkill(query.trim()) ?? [],
    filterSkills(({ letters }) => letters.startsWith(normalizedQuery)),
    findSkillsByPrefixes(words),
    filterSkills(({ skill }) => matchesQuery(skill.name)),
    filterSkills(({ categories }) =>
      categories.some((categoryWords) => matchesWordPrefixes(words, categoryWords)),
    ),
  ].flat();
  if (matches.length) return [...new Set(matches)];
  const suggestion = findClosestSkillName(query);
  return CATALOG.filter(({ name }) => name === suggestion);
}
