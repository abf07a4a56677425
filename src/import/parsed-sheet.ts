import type { Attribute } from '../core/character/attribute';
import type { Character } from '../core/character/character';
import type { Counter, FireMode, Weapon } from '../core/character/gear';
import type { Bonus } from '../core/character/skill';

// The intermediate representation that every import format produces and `buildCharacter` consumes.
// The `review` setting stores these types, so renaming a property needs a migration.

/**
 * `totals`, `bases` and `gains` have one entry per skill part, in order. `name` may be just a
 * sub-skill's name.
 */
export type ParsedSkill = {
  kind: 'skill';
  name: string;
  totals?: number[];
  /** From a table with a column for each level, starting at level 1. */
  totalsByLevel?: (number[] | undefined)[];
  bases?: number[];
  gains?: number[];
  bonus?: number;
  learnedAt?: number;
  weaponBonuses?: Bonus[];
};

export type ParsedWeapon = {
  kind: 'weapon';
  name: string;
  damage: string;
  /** Set only if the sheet states the kind explicitly. */
  weaponKind?: Weapon['kind'];
  range?: number;
  rangeUnit?: Weapon['rangeUnit'];
  shots?: number;
  remainingShots?: number;
  /** The sheet says that `bonuses` include the wielder's own. */
  hasTotalBonuses?: boolean;
  actions?: number;
  /** As written on the sheet, so they may include the character's own bonuses. */
  bonuses?: Bonus[];
  fireModes?: (Partial<FireMode> & { name: string })[];
};

export type ParsedPower = {
  kind: 'power';
  name: string;
  pool?: 'ppe' | 'isp';
  /** Null if the caster chooses the cost. */
  cost?: number | null;
  dice?: string;
  strike?: number;
  percent?: number;
  saveAgainst?: number;
  effect?: string;
  extraRolls?: { name: string; dice?: string; percent?: number }[];
};

/**
 * Two fields with the same `name`, one with `max` and one with `remaining`, are merged into one counter.
 */
export type ParsedCounter = {
  kind: 'counter';
  name: string;
  counterKind: Counter['kind'];
  max?: number;
  remaining?: number;
  armourRating?: number;
  /** True for a hit location of the nearest preceding counter that is not itself a location. */
  isLocation?: boolean;
};

export type ParsedField = {
  /** The name of the form that this field applies to. */
  form?: string;
  /**
   * If true, `applyAdditiveFields` adds this field's number to the matching fields of every form.
   */
  isAdditive?: boolean;
} /** A `player` field exists only so that the player's name or handle can be redacted. */ & (
  | { kind: 'name' | 'className' | 'player'; text: string }
  | { kind: 'level' | 'perception' | 'damageBonus' | 'critical'; value: number }
  | { kind: 'attribute'; attribute: Attribute; value: number }
  | { kind: 'move'; name: string; isSave: boolean; bonus: number; against?: number }
  | { kind: 'chance'; name: string; percent: number }
  /** `isPlain` marks the name of the base form, such as "Facade" or "On foot". */
  | { kind: 'form'; name: string; isPlain?: boolean }
  | ParsedSkill
  | ParsedWeapon
  | ParsedPower
  | ParsedCounter
);

/** The half-open range [`start`, `end`) of character offsets in `ParsedSheet.text`. */
export type TextSpan = { start: number; end: number };

export type AnnotationChoice = { label: string; fields: ParsedField[] };

/**
 * The fields parsed from some spans of the text. Spans of different annotations never overlap. An
 * annotation with `choices` is a question: `fields` stays empty until the user picks a choice.
 */
export type Annotation = {
  spans: TextSpan[];
  fields: ParsedField[];
  choices?: AnnotationChoice[];
};

/**
 * One character's source text, as the review screen shows it, and its annotations in text order.
 */
export type ParsedSheet = {
  text: string;
  annotations: Annotation[];
  /**
   * The character to start from, set when the text has a Tens stat block. An annotation with empty
   * `fields` covers the stat block's lines.
   */
  base?: Character;
};

/** Once an ambiguity is resolved, `answeredChoices` keeps its choices, so that the answer can be changed. */
export type ReviewedAnnotation = Annotation & { answeredChoices?: AnnotationChoice[] };

/**
 * A parsed sheet with the player's corrections. `learnedLateSkills` lists the skills whose suggested `learnedAt`
 * was accepted.
 */
export type ReviewedSheet = Omit<ParsedSheet, 'annotations'> & {
  annotations: ReviewedAnnotation[];
  learnedLateSkills?: string[];
  /** The edits made in the review, as a diff of the character that the sheet gives. */
  corrections?: object;
  /** The answers and corrections were made on an earlier text. */
  isCarriedOver?: boolean;
  isSaved?: boolean;
};
