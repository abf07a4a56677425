import type { Character } from '../../core/character/character';
import type { Bonus, Skill } from '../../core/character/skill';
import { listEffectiveBonuses } from '../../core/combat/proficiencies';
import { formatSigned } from '../../core/rating/term';
import {
  countUnspentPicks,
  getForbiddenPickReason,
  listPickKinds,
} from '../../core/rules/weapon-picks';
import { Button } from '../controls/Button';
import { formatCount } from '../controls/formatting';

const formatPickBonus = (kind: string, amount: number) =>
  `${formatSigned(amount)}${kind === 'range' ? '%' : ''} ${kind}`;

export const formatBonuses = (bonuses: Bonus[]) =>
  bonuses.map(({ to, amount }) => formatPickBonus(to, amount)).join(', ');

export const formatProficiencyBonuses = (character: Character, skill: Skill) =>
  formatBonuses(listEffectiveBonuses(character, skill));

type Props = {
  character: Character;
  skill: Skill;
  onPick: (kind: string) => void;
  onUndo?: () => void;
};

/** Prompts for a W.P.'s remaining picks, one at a time. */
export function ProficiencyPicks({ character, skill, onPick, onUndo }: Props) {
  const remainingCount = countUnspentPicks(character, skill);
  return (
    <fieldset class="panel stack" aria-label={skill.name}>
      <div class="row">
        <b class="grow" aria-live="polite">
          {skill.name}
          {remainingCount > 0 && `: ${formatCount(remainingCount, 'pick')} left`}
          <small>{formatProficiencyBonuses(character, skill)}</small>
        </b>
        {onUndo && <Button onClick={onUndo}>Undo pick</Button>}
      </div>
      {remainingCount > 0 && (
        <div class="pairs">
          {listPickKinds(character).map((kind) => {
            const reason = getForbiddenPickReason(skill.picks, kind);
            return (
              <Button key={kind} disabled={!!reason} onClick={() => onPick(kind)}>
                <span class="grow">
                  {formatPickBonus(kind, kind === 'range' ? 10 : 1)}{' '}
                  {reason && <small>{reason}</small>}
                </span>
              </Button>
            );
          })}
        </div>
      )}
    </fieldset>
  );
}
