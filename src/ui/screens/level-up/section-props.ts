import type { LevelOffer } from '../../../core/advancement/level-offer';
import type { LevelDraft } from '../../../core/advancement/level-up';
import type { CharacterHandle } from '../../../state/editing';

/** The props of every section of the level-up dialog. */
export type LevelUpSectionProps = {
  subject: CharacterHandle;
  offer: LevelOffer;
  onDraftChange: (draft: LevelDraft) => void;
};
