import type { Character } from '../../../core/character/character';
import { hasEditsSinceBackup } from '../../../state/backups';
import { createActiveCharacterHandle } from '../../../state/editing';
import { app } from '../../app';
import { Reminders } from '../../components/Reminders';
import { Button } from '../../controls/Button';
import { EmptyState } from '../../controls/Lists';
import { openScreen } from '../../navigation';

/**
 * Loads after the first paint, so it is placed below the skill tiles, where it shifts none of them.
 */
export const BelowSkills = ({ character }: { character: Character }) => (
  <>
    <Reminders subject={createActiveCharacterHandle(app)} />
    {character.skills.length > 0 && hasEditsSinceBackup(app) && (
      <Button class="plain quiet" onClick={() => openScreen('backup')}>
        Some changes are not backed up yet
      </Button>
    )}
    {!character.skills.length && !character.training && (
      <EmptyState>
        <p>No skills yet.</p>
        <Button class="primary" onClick={() => openScreen('editor')}>
          Add skills
        </Button>
      </EmptyState>
    )}
  </>
);
