import { removeDanglingSkillKeys } from '../../../catalog/dangling-skill-keys';
import { buildLevelOffer, type LevelOffer } from '../../../core/advancement/level-offer';
import { canRevertLevel, revertLevel } from '../../../core/advancement/revert-level';
import { MAX_LEVEL } from '../../../core/limits';
import type { CharacterHandle } from '../../../state/editing';
import {
  commitLevelUp,
  discardLevelDraft,
  findLevelDraft,
  getOrCreateLevelDraft,
  saveLevelDraft,
} from '../../../state/level-drafts';
import { app } from '../../app';
import { NumberTiles } from '../../components/NumberTiles';
import { diffTileValues } from '../../components/tile-differences';
import { ValidationWarnings } from '../../components/ValidationWarnings';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { formatCount } from '../../controls/formatting';
import type { ScreenProps } from '../../navigation';
import { CombatGains } from './CombatGains';
import { LevelSelections } from './LevelSelections';
import { NewSkills } from './NewSkills';
import { SkillPointAllocator } from './SkillPointAllocator';
import type { LevelUpSectionProps } from './section-props';
import { WeaponChoices } from './WeaponChoices';

function RevertLevelButton({ subject }: { subject: CharacterHandle }) {
  const { character } = subject;
  if (!canRevertLevel(character)) return null;
  function handleRevert() {
    closeAllDialogs();
    subject.edit(
      (previous) => removeDanglingSkillKeys(previous, revertLevel(previous)),
      `Level ${character.level} was taken back, with all that was chosen at it.`,
    );
  }
  return (
    <Button class="danger" onClick={handleRevert}>
      Take back level {character.level}
    </Button>
  );
}

const LevelUpSections = (sectionProps: LevelUpSectionProps) => (
  <>
    <NewSkills {...sectionProps} />
    <CombatGains {...sectionProps} />
    <WeaponChoices {...sectionProps} />
    <LevelSelections {...sectionProps} />
    <SkillPointAllocator {...sectionProps} />
  </>
);

function ChangesPreview({ offer: { before, after } }: { offer: LevelOffer }) {
  const changes = diffTileValues(before, after);
  return changes.length ? (
    <NumberTiles rows={changes}>
      {(change) => (
        <div key={change.label} class="tile change">
          <span>{change.label}</span>{' '}
          <b>
            <small>{change.before} →</small> {change.after}
          </b>
        </div>
      )}
    </NumberTiles>
  ) : (
    <p class="muted">No button changes yet.</p>
  );
}

export function LevelUpDialog({ subject }: ScreenProps['levelUp']) {
  const before = subject.character;
  if (before.level === MAX_LEVEL) {
    return (
      <Dialog title="Level up">
        <p>Level {MAX_LEVEL} is the highest.</p>
        <RevertLevelButton subject={subject} />
      </Dialog>
    );
  }
  const offer = buildLevelOffer(before, getOrCreateLevelDraft(app, before));
  const { after, error } = offer;
  const forfeitedPoints = offer.points?.toLose ?? 0;

  function handleConfirm() {
    closeAllDialogs();
    commitLevelUp(app, subject, offer.draft);
  }
  function handleDiscard() {
    closeAllDialogs();
    discardLevelDraft(app, before);
  }
  const footer = (
    <>
      {forfeitedPoints > 0 && (
        <p class="danger">{formatCount(forfeitedPoints, 'unspent point')} will be lost.</p>
      )}
      {error && <p class="danger">{error}</p>}
      <Button class="primary" disabled={!!error} onClick={handleConfirm}>
        Confirm
      </Button>
    </>
  );

  return (
    <Dialog title={`Level ${before.level} → ${after.level}`} isTall footer={footer}>
      <ValidationWarnings character={after} />
      {offer.wasChosen ? (
        <p>What you chose at level {after.level} before was kept, and will count again.</p>
      ) : (
        <LevelUpSections
          subject={subject}
          offer={offer}
          onDraftChange={(draft) => saveLevelDraft(app, before, draft)}
        />
      )}
      <h3>Before and after</h3>
      <ChangesPreview offer={offer} />
      {findLevelDraft(app, before) && (
        <Button data-removes onClick={handleDiscard}>
          Discard these choices
        </Button>
      )}
      <RevertLevelButton subject={subject} />
    </Dialog>
  );
}
