// The text matching that every search field shares.

/** Spellings of one word stem. A text that contains either also matches as the other. */
const SPELLING_PAIRS = [
  ['armour', 'armor'],
  ['calibre', 'caliber'],
  ['colour', 'color'],
  ['defence', 'defense'],
  ['grey', 'gray'],
  ['honour', 'honor'],
  ['labour', 'labor'],
  ['manoeuvre', 'maneuver'],
  ['paralyse', 'paralyze'],
  ['recognise', 'recognize'],
  ['sabre', 'saber'],
  ['vapour', 'vapor'],
] as const;

/** Equivalent terms, as whole words of a query. A prefix, such as `init`, needs no entry. */
const SYNONYM_GROUPS = [
  ['hp', 'hit points'],
  ['sdc', 'structural damage capacity'],
  ['mdc', 'mega damage capacity'],
  ['ppe', 'potential psychic energy'],
  ['isp', 'inner strength points'],
  ['iq', 'intelligence quotient'],
  ['wp', 'weapon proficiency'],
  ['spd', 'speed'],
  ['hf', 'horror factor'],
  ['xp', 'experience'],
  ['ammo', 'ammunition'],
  ['apm', 'attacks per melee', 'actions'],
  ['h2h', 'hth', 'hand to hand'],
];

/** Latin letters that Unicode does not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd' };

/**
 * Splits `text` into lowercase words without accents or punctuation. It keeps `%`, and the vowel
 * signs of scripts such as Devanagari.
 */
export const splitSearchWords = (text: string) =>
  text
    .replace(/[.'‘’ʼ`´]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Script=Inherited}/gu, '')
    .replace(/[ßæœøłđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .split(/(?!%)[\s\p{P}]/u)
    .filter(Boolean);

/** Returns `words`, and a copy for each synonym of a term in them. */
function expandSynonyms(words: string[]) {
  const phrase = ` ${words.join(' ')} `;
  const rewrites = SYNONYM_GROUPS.flatMap((group) => {
    const term = group.find((candidate) => phrase.includes(` ${candidate} `));
    return term ? group.map((synonym) => phrase.replace(` ${term} `, ` ${synonym} `)) : [];
  });
  return [words, ...rewrites.map(splitSearchWords)];
}

/** Returns the words of `text`, once for each of its spellings. */
function listSpellings(text: string) {
  const words = splitSearchWords(text);
  const respell = (from: string, to: string) =>
    words.some((word) => word.includes(from)) ? [words.map((word) => word.replace(from, to))] : [];
  return [
    words,
    ...SPELLING_PAIRS.flatMap(([british, american]) => [
      ...respell(british, american),
      ...respell(american, british),
    ]),
  ];
}

/** `queryWord` may span several words only from the start of one: `hp` is not in "Flash Pistol". */
const containsWord = (words: string[], queryWord: string) =>
  words.some(
    (word, index) => word.includes(queryWord) || words.slice(index).join('').startsWith(queryWord),
  );

/** Returns a predicate for the texts that contain every word of `query`. */
export function createSearchMatcher(query: string) {
  const queries = expandSynonyms(splitSearchWords(query));
  return (text: string) => {
    const spellings = listSpellings(text);
    return queries.some((queryWords) =>
      queryWords.every((queryWord) => spellings.some((words) => containsWord(words, queryWord))),
    );
  };
}
