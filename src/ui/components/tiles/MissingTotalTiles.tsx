import type { Skill } from '../../../core/character/skill';
import { Button } from '../../controls/Button';
import './combat-tile.css';

type Props = { skills: Skill[]; onSelect: (skill: Skill) => void };

export const MissingTotalTiles = ({ skills, onSelect }: Props) => (
  <>
    <h2>Tap to give a total</h2>
    <div class="tiles">
      {skills.map((skill) => (
        <Button
          key={skill.id}
          class="tile doubtful"
          aria-description="no total"
          onClick={() => onSelect(skill)}
        >
          <span>{skill.name}</span> <b>?</b>
        </Button>
      ))}
    </div>
  </>
);
