import { useMemo } from 'preact/hooks';
import type { Character } from '../../../core/character/character';
import { getRollOptionKey, type RollOption } from '../../../core/character/roll-request';
import { buildSkillCheck } from '../../../core/rating/checks';
import { listSkillRollOptions } from '../../../core/rating/skill-roll-options';
import { formatSigned } from '../../../core/rating/term';
import { getCheckBonus, getRequiredTotal } from '../../../core/roll/check';
import { formatCheckTarget } from '../../components/result/summary';
import { useIncrementalCount } from '../../controls/incremental-render';

const INITIAL_ROW_COUNT = 8;
const ROWS_PER_FRAME = 40;

function RollOverRow({ character, option }: { character: Character; option: RollOption }) {
  const check = useMemo(() => buildSkillCheck(character, option.request), [character, option]);
  if (check?.method !== 'over') return null;
  return (
    <tr>
      <th scope="row">{option.label}</th>
      <td>{formatSigned(getCheckBonus(check))}</td>
      <td>{getRequiredTotal(check)}</td>
      <td>{formatCheckTarget(check)}</td>
    </tr>
  );
}

/** Each roll's bonus and difficulty under Roll over, and the lowest die that succeeds. */
export function RollOverTable({ character }: { character: Character }) {
  const options = useMemo(() => listSkillRollOptions(character), [character]);
  const rowCount = useIncrementalCount(INITIAL_ROW_COUNT, ROWS_PER_FRAME, options.length);
  return (
    <>
      <h3>Roll over</h3>
      <p class="muted">The die plus the bonus is the total. It must meet the difficulty.</p>
      <div class="panel">
        <table class="roll-over">
          <thead>
            <tr>
              {['Skill', 'Bonus', 'Difficulty', 'Die'].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {options.slice(0, rowCount).map((option) => (
              <RollOverRow
                key={getRollOptionKey(option.request)}
                character={character}
                option={option}
              />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
