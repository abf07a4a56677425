const OTHER_GAME_TITLES =
  /palladium fantasy|\bpfrpg|night(?:bane|spawn)|heroes unlimited|superspies|beyond the supernatural|dead reign|splicers|robotech|\btmnt|after the bomb|systems failure/gi;
const OTHER_GAME_KEYWORDS =
  /morphus|nightlands|power category|scale walls|heraldry|secret compartments|recognize poison|card shark|track humanoids|palladin|long ?bowman|diabolist|eastern territor|western empire|timiro|language:? (?:eastern|western|northern|southern)/gi;
const RIFTS_KEYWORDS =
  /\bm\.?d\.?c\b|\d ?m\.?d\b|coalition|juicer|ley line walker|glitter boy|cyber-knight|techno-wizard|d-bee|e-clip|w\.?p\.? energy|language:? american/gi;

/**
 * Guesses from keywords whether `text` is a Rifts sheet. The catalogue's base percentages apply
 * only to Rifts.
 */
export function isRiftsSheet(text: string) {
  // A skill such as "Lore: Nightbane" counts as a keyword, not as a game title.
  const normalizedText = text.toLowerCase().replace(/lore\W{1,3}night\w+/g, 'nightlands');
  const countDistinctMatches = (pattern: RegExp) => new Set(normalizedText.match(pattern)).size;
  return (
    3 * countDistinctMatches(OTHER_GAME_TITLES) + countDistinctMatches(OTHER_GAME_KEYWORDS) <=
    3 * countDistinctMatches(/\brifts\b/g) + countDistinctMatches(RIFTS_KEYWORDS)
  );
}
