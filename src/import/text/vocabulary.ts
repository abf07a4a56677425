import type { Attribute } from '../../core/character/attribute';
import type { Counter } from '../../core/character/gear';
import { matchesToken, type Token } from './tokens';

// Keyword tables for the text parser. Phrase matching ignores case, periods and spaces.

export type FieldLabel =
  | { kind: 'name' | 'className' | 'player' | 'level' | 'perception' | 'damageBonus' | 'unused' }
  | { kind: 'attribute'; attribute: Attribute }
  | { kind: 'counter'; name: string; counterKind: Counter['kind'] }
  | { kind: 'move' | 'save' | 'chance'; name: string };

type PhraseTable<Meaning> = Map<string, Meaning>;

const createPhraseTable = <Meaning>(rows: [Meaning, string][]): PhraseTable<Meaning> =>
  new Map(
    rows.flatMap(([meaning, aliases]) =>
      aliases.split('|').map((phrase) => [phrase.replace(/[^a-z\d#]/g, ''), meaning]),
    ),
  );

const defineAttribute = (attribute: Attribute, aliases: string): [FieldLabel, string] => [
  { kind: 'attribute', attribute },
  `${attribute}|${aliases}`,
];
const defineCounter = (
  name: string,
  counterKind: Counter['kind'],
  aliases: string,
): [FieldLabel, string] => [{ kind: 'counter', name, counterKind }, aliases];
const defineRoll = (
  kind: 'move' | 'save' | 'chance',
  name: string,
  aliases?: string,
): [FieldLabel, string] => [{ kind, name }, [name.toLowerCase(), aliases ?? []].flat().join('|')];

// biome-ignore format: a table reads best with one row to a line
export const FIELD_LABELS = createPhraseTable<FieldLabel>([
  [{ kind: 'name' }, 'name|names|character|character name|characters name|char name|real name|true name|full name|pc name|npc name|npc|nickname'],
  [{ kind: 'className' }, 'class|character class|occ|rcc|pcc|occ rcc|rcc occ|occupation|occupational character class|racial character class'],
  [{ kind: 'player' }, 'player|player name|players name|played by|posted by|post by|from|handle|forum handle|user|username|author|discord|hangouts|email|contact'],
  [{ kind: 'level' }, 'level|lvl|lv|xp level|xp lvl|exp level|exp lvl|experience level|level of experience|character level|char level'],
  defineAttribute('iq', 'intelligence quotient'),
  defineAttribute('me', 'mental endurance'),
  defineAttribute('ma', 'mental affinity'),
  defineAttribute('ps', 'physical strength|strength|supernatural ps|robotic ps|augmented ps'),
  defineAttribute('pp', 'physical prowess|prowess'),
  defineAttribute('pe', 'physical endurance|endurance'),
  defineAttribute('pb', 'physical beauty|beauty'),
  defineAttribute('spd', 'speed'),
  defineCounter('Hit points', 'hitPoints', 'hp|hps|hit points|hit pts|health points|health'),
  defineCounter('S.D.C.', 'sdc', 'sdc|structural damage capacity'),
  defineCounter('M.D.C.', 'mdc', 'mdc|mega damage capacity'),
  defineCounter('P.P.E.', 'ppe', 'ppe|potential psychic energy'),
  defineCounter('I.S.P.', 'isp', 'isp|inner strength points'),
  defineCounter('Chi', 'other', 'chi'),
  defineCounter('Actions', 'actions', 'attacks|actions|apm|apr|attacks actions|melee attacks|melee actions|atks|atk|att|no of attacks|# attacks'),
  defineCounter('Ammunition', 'ammo', 'ammo|ammunition'),
  defineCounter('Gold', 'tally', 'gold|gold pieces|gp'),
  defineCounter('Credits', 'tally', 'credits|universal credits'),
  defineCounter('Experience', 'tally', 'xp|exp|experience|experience points|xp points'),
  [{ kind: 'perception' }, 'perception|perc|percep'],
  [{ kind: 'damageBonus' }, 'damage|dmg|dam|sdc damage|melee damage|ps damage'],
  defineRoll('move', 'Initiative', 'init'),
  defineRoll('move', 'Strike', 'melee strike|hit|str|stk'),
  defineRoll('move', 'Parry', 'par|pry'),
  defineRoll('move', 'Dodge', 'dod|ddg'),
  defineRoll('move', 'Roll with impact', 'roll|roll with punch|roll with fall|roll w punch|roll w impact|roll w fall|roll with punch fall|roll w punch fall|roll with punch fall impact|roll with punch fall or impact|roll with punch or fall|roll with fall impact|roll with impact fall|roll with punch impact|roll with a punch|roll with blow'),
  defineRoll('move', 'Pull punch', 'pull|restrain punch|pulled punch|pull a punch|pull punches'),
  defineRoll('move', 'Disarm'),
  defineRoll('move', 'Entangle'),
  defineRoll('move', 'Automatic dodge', 'auto dodge'),
  defineRoll('move', 'Body flip', 'body flip throw|body throw'),
  defineRoll('save', 'Lethal poison', 'lethal poisons|poison lethal'),
  defineRoll('save', 'Non-lethal poison', 'non lethal poisons|poison non lethal'),
  defineRoll('save', 'Poison', 'poisons|toxins|toxin|poison toxins|poisons toxins|toxins poisons|toxins poison'),
  defineRoll('save', 'Drugs', 'harmful drugs'),
  defineRoll('save', 'Disease', 'diseases'),
  defineRoll('save', 'Insanity'),
  defineRoll('save', 'Magic', 'spell magic|spells|spell|magic spells|magic spell'),
  defineRoll('save', 'Rituals', 'ritual|ritual magic|magic ritual|magic rituals'),
  defineRoll('save', 'Psionics', 'psionic|psi|psionic attack|psionic attacks'),
  defineRoll('save', 'Horror Factor', 'horror|hf'),
  defineRoll('save', 'Possession'),
  defineRoll('save', 'Mind control'),
  defineRoll('chance', 'Trust/intimidate', 'invoke trust intimidate|trust|intimidate|trust or intimidate|trust and intimidate|evoke trust or intimidation|evoke trust intimidate|trust intimidation'),
  defineRoll('chance', 'Charm/impress', 'charm|impress|charm or impress|charm and impress'),
  defineRoll('chance', 'Coma/death', 'coma|coma and death|coma or death'),
  [{ kind: 'unused' }, 'alignment|race|species|age|sex|gender|height|weight|size|alias|next level|swimming spd|swimming speed|swim speed|flying speed|flight speed|running speed|top speed|spell strength|carry|lift|leap|money|cash|hd|skill bonus|skill bonuses|iq bonus|game|system|setting|campaign|eyes|hair'],
]);

/** Filler words that may surround a label without changing its meaning. */
export const LABEL_PREFIX_WORDS =
  'total base final max maximum current physical personal natural permanent number # of bonus to on hth h2h hand + a an';
export const LABEL_SUFFIX_WORDS =
  'bonus bonuses total base max maximum current score points rolls checks per melee round turn modifier mod';
export const SAVE_WORDS = 'sv save saves saving throw throws vs v versus against';

/** A number followed by one of these is a measurement, not a stat. */
export const UNIT_WORDS =
  'ft feet foot m meters metres km mile miles mph lb lbs pounds kg tons years year yrs months weeks days hours minutes seconds credits cr gold times inches cm chance';

/** Words that never occur in an item's name, and so indicate a sentence. */
export const PROSE_WORDS =
  'is are was were has have had he she they it i we you his her their my can may will does not heals regenerates takes gets got lost carries wields wears costs when if but who that which each every about roughly';

export const isProseWord = (word: string) => ` ${PROSE_WORDS} `.includes(` ${word} `);

/** Words that may introduce a value in a sentence. */
export const LEAD_IN_WORDS =
  'got owns at rolled has have gets get with are is took knows carries carry wears uses wields a an';

export const NUMBER_WORDS = new Map(
  [
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen',
    'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth',
  ].flatMap((words) => words.split(' ').map((word, index) => [word, index + 1])),
);

export type SheetSection =
  | 'none'
  | 'skills'
  | 'combat'
  | 'saves'
  | 'weapons'
  | 'armour'
  | 'gear'
  | 'powers'
  | 'abilities'
  | 'prose'
  | 'other';

const POWER_QUALIFIERS_SOURCE = String.raw`(?:(?:known|minor|major|master|super|sensitive|physical|healing|psionic|psychic|magic|nightbane|common|elite|spell|wizard|(?:level|lvl) \w+|\w+ level|and) )*`;

/**
 * The first pattern that matches a heading (in lower case, without parentheticals) determines its
 * section.
 */
// biome-ignore format: a table reads best with one row to a line
export const SECTION_HEADINGS: [SheetSection, RegExp][] = [
  ['other', /^(?:(?:my|her|his|their|the|animal|riding|war) )*(?:vehicles?|mounts?|steed|horse|dog|hound|pets?|familiars?|companions?|sidekick|henchm[ae]n|hireling|drone|minions?)(?! boy)(?: \p{L}+){0,2}$/u],
  ['saves', /\b(?:sv|saves?|saving throws?)(?: bonuses| vs| data)?$/],
  ['combat', /^(?:\w+ ){0,3}combat(?: data| stats| bonuses| info| summary| abilities| totals| training| block)?$|^(?:(?:total|all|other|hth|h2h|melee|hand to hand) )?bonuses(?: total)?$|^fight(?:ing)?$/],
  ['skills', /\bskills?(?: of note| list| known| programs?)?$|^(?:sk|occ |related|secondary|electives?|languages?|literac(?:y|ies)|wps?|(?:ancient |modern )?weapon proficienc(?:y|ies)|proficiencies)+(?: known| spoken)?$/],
  ['powers', new RegExp(`^${POWER_QUALIFIERS_SOURCE}(?:spells|spell list|spellbook|magic|invocations|psi|psionics|talents|powers|knowledge)(?: known| knowledge| and psionics)?$`)],
  ['powers', /\bsuper (?:abilities|powers)$/],
  ['abilities', /\b(?:abilities|traits|features)$/],
  ['armour', /^(?:body |worn )?(?:armou?r|protection)(?: worn)?$/],
  ['weapons', /^(?:(?:ranged|melee|modern|ancient|energy|natural|primary|carried) )?(?:weapons?|wpns?|arms|armaments?|attacks|damage|guns)(?: of note| carried| (?:and )?(?:armou?r|equipment|gear))?$/],
  ['gear', /^(?:\w+ )?(?:equipment|gear|inventory|possessions|cybernetics|bionics|items|kit|stuff|loadout|belongings|loot)(?: of note| list)?$/],
  ['prose', /^(?:\w+ )?(?:background|backstory|history|biography|bio|story|notes?|description|appearance|personality|disposition|quote|goals?|sentiments|insanit(?:y|ies)|log|journal|contacts|allies|enemies|to ?do)$/],
  ['none', /^(?:\w+ )?(?:attributes|stats|statistics|vitals|sheet|data|identity|general|health|info|information|pools)$/],
];

/** Pairs of a skill name prefix and the headings under which bare names get that prefix. */
export const SKILL_FAMILY_HEADINGS: [string, RegExp][] = [
  ['Language: ', /^languages?\b/],
  ['Literacy: ', /^literac/],
  ['W.P. ', /^wps?$|weapon proficienc/],
];

export const BASE_FORM_PATTERN =
  /\b(?:facade|on foot|unarmou?red|(?:human|normal|natural|base|mortal) form)\b/i;
export const ALTERNATE_FORM_PATTERN =
  /\b(?:morphus|(?!human|normal|natural|base|mortal)\p{L}+ form|power armou?r|robot combat)\b/iu;

export const LANGUAGE_PATTERN =
  /^(?:american|english|euro|spanish|french|german|russian|chinese|japanese|dragonese|elven|elvish|dragonese.elven|dwarven|dwarvish|gobblely|gobbely|faerie(?: speak)?|wolfen|demongogian|techno.?can|(?:east|west|north|south)ern)(?: \(native\))?$/i;

export const RANGED_WEAPON_PATTERN =
  /rifle|pistol|gun\b|\b(?:cross|long|short)?bow\b|blaster|cannon|revolver|carbine|launcher|missile|rocket|\bsmg\b|\bsling|flame ?thrower|\d ?mm\b/i;
export const THROWN_WEAPON_PATTERN =
  /\bthrow(?:n|ing)\b|javelin|grenade|shuriken|\bdarts?\b|boomerang|\bbolas?\b/i;
export const MELEE_WEAPON_PATTERN =
  /sword|sab(?:er|re)|katana|rapier|scimitar|claymore|cutlass|blade|knife|knives|dagger|machete|axe\b|hatchet|mace|club|hammer|cudgel|staff|spear|lance|halberd|glaive|trident|flail|morning ?star|nunchaku|whip|baton|punch|kick|elbow|haymaker|uppercut|claw|talon|tentacle|knuckle|stiletto|\b(?:ax|jab|bat|stick|cane|knee|butt|bite|tail|horns?|gore|stomp|slap|fists?|flip|chop|unarmed)\b/i;

export const WEAPON_PATTERN = new RegExp(
  String.raw`${RANGED_WEAPON_PATTERN.source}|${THROWN_WEAPON_PATTERN.source}|${MELEE_WEAPON_PATTERN.source}|laser|bow\b|pike\b|sickle|scythe|flamberge|blackjack|derringer|breath`,
  'i',
);

export const ARMOUR_PATTERN =
  /\barmou?r\b|\bmail\b|chainmail|\bleather\b|\bplate\b|\bvest\b|force ?field|\beba\b/i;

export type DetailKind =
  | 'range'
  | 'damage'
  | 'megaDamage'
  | 'payload'
  | 'rating'
  | 'mainBody'
  | 'location'
  | 'duration'
  | 'save'
  | 'aside';

/** The labels inside the entry of a weapon, power or armour. */
// biome-ignore format: a table reads best with one row to a line
export const DETAIL_LABELS = createPhraseTable<DetailKind>([
  ['range', 'range|effective range|maximum effective range|max range|rng'],
  ['damage', 'damage|dmg|dam'],
  ['megaDamage', 'mega damage|md'],
  ['payload', 'payload|ammo|ammunition|shots|rounds|magazine|mag|clip|capacity'],
  ['rating', 'ar|armor rating|armour rating'],
  ['mainBody', 'main body|body|torso'],
  ['location', 'head|helmet|arms|arm|legs|leg|hands|feet|wings|left arm|right arm|left leg|right leg|mdc by location'],
  ['duration', 'duration'],
  ['save', 'saving throw|save'],
  ['aside', 'weight|cost|rate of fire|rof|modifiers|bonuses|bonus|features|special|note|notes|type|book reference|mobility|penalties|prowl penalty|effect|description'],
]);

const MAX_PHRASE_TOKENS = 9;

/** Finds the longest phrase in `table` that starts at `index`. `end` is the index after it. */
export function matchPhrase<Meaning>(tokens: Token[], index: number, table: PhraseTable<Meaning>) {
  let match: { meaning: Meaning; end: number } | undefined;
  let phraseKey = '';
  for (let cursor = index; cursor < index + MAX_PHRASE_TOKENS; cursor++) {
    const token = tokens[cursor];
    // A period after fewer than 5 letters ends an abbreviation, as in "Exp. Level". Otherwise it
    // ends a sentence.
    if (
      phraseKey &&
      (matchesToken(token, '/ - &') || (matchesToken(token, '.') && phraseKey.length < 5))
    )
      continue;
    if (token?.kind !== 'word' && !matchesToken(token, '#')) break;
    phraseKey += token?.key;
    const meaning = table.get(phraseKey);
    if (meaning) match = { meaning, end: cursor + 1 };
  }
  return match;
}
