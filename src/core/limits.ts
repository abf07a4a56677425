export const MAX_LEVEL = 99;
export const MAX_SKILLS = 500;
export const MAX_CHARACTERS = 1000;
export const MAX_NAME_LENGTH = 120;
/** Maximum absolute value of an attribute, percentage, bonus or modifier. */
export const MAX_NUMBER = 999;
/** Maximum absolute value of a rating taken from a sheet. */
export const MAX_TOTAL = 99_999;
/** Maximum of a counter or a weapon's range. */
export const MAX_AMOUNT = 999_999;
/** Maximum length of a skill's parts, helpers or bonuses, and of each gear list. */
export const MAX_LIST = 200;
export const MAX_DICE = 1000;
export const MAX_SIDES = 1000;
export const MAX_TASK_GOAL = 1000;
export const MAX_LOG_ENTRIES = 5000;
export const MAX_PASTE_LENGTH = 1_000_000;
export const MAX_FILE_BYTES = 10_000_000;
export const MAX_PDF_PAGES = 40;
/** Runs of text and form fields on one page. */
export const MAX_PDF_BOXES = 5000;
/** Larger than `MAX_FILE_BYTES`, so that a backup of a full database is never rejected. */
export const MAX_BACKUP_BYTES = 300_000_000;
export const MAX_LINK_LENGTH = 16_000;
export const MAX_UNPACKED_BYTES = 256_000;
export const MAX_NOTES_LENGTH = 100_000;
export const MAX_FORMS = 20;
export const MAX_EFFECTS = 20;
