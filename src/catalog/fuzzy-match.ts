import { once } from 'es-toolkit';
import { getTokenizedSpellings, tokenizeName } from './match';

/** Returns the letter bigrams of `words`, padded with a space at each end. */
function getBigrams(words: string[]) {
  const letters = ` ${words.join('')} `;
  return new Set([...letters.slice(1)].map((letter, index) => letters[index] + letter));
}

const getCandidates = once(() =>
  getTokenizedSpellings().flatMap(({ skill, names }) =>
    names.map((words) => ({ skill, bigrams: [...getBigrams(words)] })),
  ),
);

/**
 * Returns the catalog name most similar to `name` by the Dice coefficient of bigrams, if that
 * exceeds 0.65.
 */
export function findClosestSkillName(name: string) {
  const inputBigrams = getBigrams(tokenizeName(name));
  let best = { similarity: 0.65, name: undefined as string | undefined };
  for (const { skill, bigrams } of getCandidates()) {
    const sharedCount = bigrams.filter((bigram) => inputBigrams.has(bigram)).length;
    const similarity = (2 * sharedCount) / (bigrams.length + inputBigrams.size);
    if (similarity > best.similarity) best = { similarity, name: skill.name };
  }
  return best.name;
}
