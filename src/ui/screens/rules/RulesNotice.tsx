import { sumBy } from 'es-toolkit';
import { listPickProposals } from '../../../core/advancement/pick-proposal';
import type { Character } from '../../../core/character/character';
import { getCharacterName } from '../../../core/character/character';
import { computeSuccessChance } from '../../../core/roll/check';
import { listWorseRolls } from '../../../core/rules/comparison';
import { acceptProposedPicks, type RulesHandle } from '../../../state/table-rules';
import { app } from '../../app';
import { PickProposalList } from '../../components/PickProposalList';
import { formatRollValue } from '../../components/tile-differences';
import { Button } from '../../controls/Button';
import { formatProbability } from '../../controls/Chart';
import { Dialog } from '../../controls/Dialog';
import { closeDialog, openDialog } from '../../controls/dialog-stack';
import { formatCount } from '../../controls/formatting';
import { useIncrementalCount } from '../../controls/incremental-render';
import { showNotice } from '../../session';

type Props = { handle: RulesHandle };

const listMembersWithProposals = ({ members }: RulesHandle) =>
  members.filter(({ character }) => listPickProposals(character).length);

function acceptPicks(handle: RulesHandle) {
  if (acceptProposedPicks(app, listMembersWithProposals(handle)))
    showNotice({ text: 'Picks made. Change them under Edit.' });
}

function ProposalDialog({ handle }: Props) {
  const handleAccept = () => {
    closeDialog();
    acceptPicks(handle);
  };
  return (
    <Dialog
      title="Proposed W.P. picks"
      footer={
        <Button class="primary" onClick={handleAccept}>
          Accept proposed picks
        </Button>
      }
    >
      {listMembersWithProposals(handle).map(({ character }) => (
        <section class="stack" key={character.id}>
          <h3>{getCharacterName(character)}</h3>
          <PickProposalList character={character} />
        </section>
      ))}
    </Dialog>
  );
}

/** Names the first roll of `characters` that is worse than by the book, and counts the others. Empty if there is none. */
export function describeWorseRolls(characters: Character[], namesOwner = characters.length > 1) {
  const owner = characters.find((character) => listWorseRolls(character).length);
  const [roll] = owner ? listWorseRolls(owner) : [];
  if (!owner || !roll) return '';
  const otherCount = sumBy(characters, (character) => listWorseRolls(character).length) - 1;
  const label = namesOwner ? `${getCharacterName(owner)}’s ${roll.label}` : roll.label;
  const others = otherCount
    ? ` ${formatCount(otherCount, 'more roll is', 'more rolls are')} worse too.`
    : '';
  const chances = [roll.before, roll.after].map(
    ({ check }) => check && computeSuccessChance(check),
  );
  // Two kinds of roll, such as 98% and 4+, compare only by their chances.
  const [beforeText, afterText] =
    roll.after.check && roll.after.check.method !== roll.before.check?.method
      ? chances.map((chance) => formatProbability(chance ?? 0))
      : [roll.before, roll.after].map((value) => formatRollValue(value) || 'no roll');
  return `${label} falls from ${beforeText} to ${afterText}.${others}`;
}

function MemberNotice({ handle }: Props) {
  const { members } = handle;
  // Compares one member per frame, after the change itself is painted.
  const comparedCount = useIncrementalCount(0, 1, members.length);
  const hasProposals = listMembersWithProposals(handle).length > 0;
  const worseText = describeWorseRolls(
    members.slice(0, comparedCount).map(({ character }) => character),
    members.length > 1,
  );
  if (!worseText && !hasProposals) return null;
  return (
    <div class="toast" aria-live="polite">
      <p>
        {worseText} {hasProposals && 'There are W.P. picks to make.'}
      </p>
      {hasProposals && (
        <div class="row even">
          <Button onClick={() => openDialog(<ProposalDialog handle={handle} />)}>See them</Button>
          <Button class="primary" onClick={() => acceptPicks(handle)}>
            Accept proposed picks
          </Button>
        </div>
      )}
    </div>
  );
}

/** Says what the rules cost the members, and offers the W.P. picks that make up for it. */
export const RulesNotice = ({ handle }: Props) => (
  <MemberNotice key={handle.rules.enabled.join()} handle={handle} />
);
