import { listPickProposals } from '../../core/advancement/pick-proposal';
import type { Character } from '../../core/character/character';
import { ListItem } from '../controls/Lists';
import { formatBonuses, formatProficiencyBonuses } from './ProficiencyPicks';

/** What each W.P. would have after the proposed picks, beside its bonuses on the sheet. */
export const PickProposalList = ({ character }: { character: Character }) => (
  <div class="list">
    {listPickProposals(character).map((skill) => (
      <ListItem
        key={skill.id}
        title={`${skill.name}: ${formatProficiencyBonuses(character, skill)}`}
        detail={
          skill.weaponBonuses.length
            ? `Your sheet has ${formatBonuses(skill.weaponBonuses)}.`
            : undefined
        }
      />
    ))}
  </div>
);
