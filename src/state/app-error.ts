import type { SkillLineError } from '../catalog/skill-line';
import type { EffectError } from '../core/combat/parse-effect';
import type { DiceError } from '../core/roll/dice-error';
import type { FormatError, RecordError } from '../formats/format-error';
import type { ImportError } from '../import/import-error';
import type { CommandError } from '../store/workspace';

/** Every error that a failed result can carry. `ui/error-messages.ts` has the text for each code. */
export type AppError =
  | DiceError
  | SkillLineError
  | RecordError
  | FormatError
  | ImportError
  | CommandError
  | EffectError
  | { code: 'linkReaderNotLoaded' };
