import { listPickProposals } from '../../../core/advancement/pick-proposal';
import { isProficiency } from '../../../core/character/skill';
import { updateSkill } from '../../../core/character/skill-edits';
import type { CharacterHandle } from '../../../state/editing';
import { acceptProposedPicks } from '../../../state/table-rules';
import { app } from '../../app';
import { PickProposalList } from '../../components/PickProposalList';
import { ProficiencyEditor } from '../../components/ProficiencyEditor';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';

export const ProficienciesDialog = ({ subject }: { subject: CharacterHandle }) => (
  <Dialog title="Weapon proficiencies" isTall>
    {listPickProposals(subject.character).length > 0 && (
      <>
        <h3>Proposed</h3>
        <PickProposalList character={subject.character} />
        <Button class="primary" onClick={() => acceptProposedPicks(app, [subject])}>
          Accept proposed picks
        </Button>
        <h3>Or choose your own</h3>
      </>
    )}
    {subject.character.skills.filter(isProficiency).map((skill) => (
      <ProficiencyEditor
        key={skill.id}
        character={subject.character}
        skill={skill}
        onChange={(patch) => subject.edit((previous) => updateSkill(previous, skill.id, patch))}
      />
    ))}
  </Dialog>
);
