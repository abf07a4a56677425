import type { Character } from '../character/character';
import { isLanguage, type Skill } from '../character/skill';
import { memoizeByIdentity } from '../memoize';
import { computeBookRating } from './by-the-book';

/** The minimum rating at which a language is inferred to be native. */
export const MIN_NATIVE_RATING = 85;

/**
 * Finds the language flagged `native`, or else the best one learned at level 1 and rated at least
 * `MIN_NATIVE_RATING`.
 */
export const findNativeLanguage = memoizeByIdentity((character: Character) => {
  const languages = character.skills.filter(isLanguage);
  const getRating = (language: Skill) =>
    language.parts[0] ? computeBookRating(character, language, language.parts[0]) : 0;
  return (
    languages.find(({ native }) => native) ??
    languages
      .filter(
        (language) =>
          language.learnedAt === 1 &&
          !language.isForeign &&
          getRating(language) >= MIN_NATIVE_RATING,
      )
      .sort((a, b) => getRating(b) - getRating(a))[0]
  );
});

export const isNative = (character: Character, skill: Skill) =>
  skill.native || (isLanguage(skill) && findNativeLanguage(character)?.id === skill.id);
