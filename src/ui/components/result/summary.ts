import { formatSigned, sumTerms } from '../../../core/rating/term';
import {
  type Check,
  getCheckBonus,
  getCheckTarget,
  getMinSuccessfulDie,
  getRequiredTotal,
  isAutomatic,
  isRollUnder,
  type Outcome,
} from '../../../core/roll/check';
import { formatCount } from '../../controls/formatting';

/** Display data for a roll, shared by the dock, the party view and the log. */
export type RollSummary = {
  name: string;
  /** The modifier text. It follows `name` and is never truncated. */
  suffix: string;
  /**
   * The large number. `dieCaption` is the small text below it: the opponent's number, or "own die".
   */
  die: string;
  dieCaption?: string;
  shape: 'd10' | 'd20' | 'box';
  highlight?: 'critical' | 'exact' | 'mishap' | 'zeros';
  verdict: string;
  /** Replaces a `verdict` that repeats `die`, on the card. If empty, `name` takes its position. */
  headline?: string;
  /** Drawn in CSS before the verdict. As a character it would load a fallback font at the first roll. */
  mark?: 'tick' | 'cross';
  tone: 'good' | 'bad' | 'magic' | 'neutral';
  detail: string;
  /** The individual faces of an attack's damage dice. Not shown in the dock, for lack of space. */
  faces?: string;
  /** The roll's costs, or the other side of a contest. Replaces `track`. */
  footnote?: string;
  /** The range of successful faces, and the position of the rolled face, as CSS percentages. */
  track?: { from: string; to: string; marker: string };
  sentence: string;
};

export const formatSuccesses = (count: number) => formatCount(count, 'success', 'successes');

export const formatDieFace = ({ sides }: Check, die: number) =>
  sides === 20 ? `${die}` : `${die % 100}`.padStart(2, '0');

export function formatCheckTarget(check: Check) {
  if (isAutomatic(check)) return 'auto';
  if (check.method === 'over') return `${getMinSuccessfulDie(check)}+`;
  if (!isRollUnder(check)) return formatSigned(getCheckBonus(check));
  return `${check.isUncapped ? Math.max(1, sumTerms(check.terms) + check.modifier) : getCheckTarget(check)}%`;
}

export const joinTruthy = (separator: string, ...parts: unknown[]) =>
  parts.filter(Boolean).join(separator);

/** Labels a manually entered die, so that it cannot be mistaken for one that the app rolled. */
export const markManualDie = (summary: RollSummary, isOwnDie?: boolean): RollSummary =>
  isOwnDie
    ? {
        ...summary,
        dieCaption: joinTruthy(', ', summary.dieCaption, 'own die'),
        sentence: `${summary.sentence} Own die.`,
      }
    : summary;

function formatNeededRoll(check: Check, { needed }: Outcome) {
  if (needed === null) return '';
  if (isRollUnder(check)) return `needed ${needed} or less`;
  return `needed ${check.method === 'over' ? needed : check.against} or more`;
}

/** For a roll under. A success that is counted has no margin, since a low die then scores less. */
function formatMargin({ die, needed, successes }: Outcome) {
  if (needed === null || die === needed) return '';
  if (die > needed) return `${die - needed} over`;
  return successes === null ? `${needed - die} under` : '';
}

function computeTrack(check: Check, { die, needed }: Outcome): RollSummary['track'] {
  if (needed === null) return;
  const toPercentage = (face: number) => `${(100 * face) / check.sides}%`;
  const [from, to] = isRollUnder(check) ? [0, needed] : [needed - 1, check.sides];
  return { from: toPercentage(from), to: toPercentage(to), marker: toPercentage(die - 0.5) };
}

function getHighlight({ die, isCritical, isExact, isMishap }: Outcome): RollSummary['highlight'] {
  if (isCritical) return 'critical';
  if (isMishap) return 'mishap';
  if (isExact) return 'exact';
  if (die === 100) return 'zeros';
}

// Text glyphs, because an SVG icon adds a millisecond to each roll on a slow phone.
const HIGHLIGHT_LABELS = {
  critical: '★ Critical!',
  mishap: '! Mishap',
  exact: '◎ Exact hit!',
  zeros: '',
};

function getVerdict(
  outcome: Outcome,
  highlight: RollSummary['highlight'],
): Pick<RollSummary, 'verdict' | 'headline' | 'mark'> {
  const { success, successes, total } = outcome;
  const mark = success ? 'tick' : 'cross';
  if (highlight === 'zeros') return { mark, verdict: success ? 'Double zero!' : 'Double zero' };
  if (highlight && success !== false) return { verdict: HIGHLIGHT_LABELS[highlight] };
  if (success === null) return { verdict: `Total ${total}`, headline: '' };
  if (!success) return { mark, verdict: 'Failure' };
  return { mark, verdict: successes ? formatSuccesses(successes) : 'Success' };
}

export function summarizeCheck(check: Check, outcome: Outcome): RollSummary {
  const { die, success, total, successes, needed } = outcome;
  const isRolled = success === null || needed !== null;
  const face = formatDieFace(check, die);
  const isSum = total !== null && check.method !== 'over';
  const bonusText = formatSigned(getCheckBonus(check));
  const sumText = `${die} ${bonusText}`;
  const difficultyText =
    isRolled && check.method === 'over' && `difficulty ${getRequiredTotal(check)}`;
  const neededRollText = formatNeededRoll(check, outcome);

  const highlight = isRolled ? getHighlight(outcome) : undefined;
  const outcomeText = joinTruthy(
    ', ',
    success !== null && (success ? 'Success' : 'Failure'),
    success && successes !== null && formatSuccesses(successes),
    outcome.isMishap && 'with a mishap',
    outcome.isCritical && `Natural ${die}${die < 20 ? ', a critical' : ''}`,
  );
  const rollText = isRolled
    ? joinTruthy(', ', `rolled ${isSum ? `${sumText} = ${total}` : face}`, neededRollText)
    : 'no roll needed';
  const modifierText = check.modifier ? formatSigned(check.modifier) : '';
  const defaultTone = success === null ? 'neutral' : success ? 'good' : 'bad';
  return {
    name: formatCheckLabel(check),
    suffix: modifierText && ` (${modifierText})`,
    die: isRolled ? (isSum ? `${total}` : face) : '✓',
    shape: check.sides === 20 ? 'd20' : 'd10',
    highlight,
    ...getVerdict(outcome, highlight),
    tone:
      highlight === 'mishap'
        ? 'magic'
        : highlight && highlight !== 'zeros' && success !== false
          ? 'neutral'
          : defaultTone,
    detail: difficultyText
      ? `${die}${bonusText} = ${total}, ${difficultyText}`
      : isRolled
        ? joinTruthy(
            ' · ',
            highlight && successes && formatSuccesses(successes),
            isSum && `natural ${sumText}`,
            neededRollText,
            !isSum && formatMargin(outcome),
          )
        : rollText,
    track: computeTrack(check, outcome),
    sentence: joinTruthy(
      ' ',
      `${formatCheckLabel(check)}: ${rollText}.`,
      outcomeText && `${outcomeText}.`,
      difficultyText && `Bonus ${bonusText}, total ${total} against ${difficultyText}.`,
      modifierText && `Modifier ${modifierText}.`,
    ),
  };
}

const MARK_CHARACTERS = { tick: '✓', cross: '✕' };

/** The verdict with its mark as a character, for plain text. */
export const formatVerdict = ({ mark, verdict }: RollSummary) =>
  mark ? `${MARK_CHARACTERS[mark]} ${verdict}` : verdict;

/** The check's label, after its owner's name if it has one. */
export const formatCheckLabel = ({ label, owner }: Check) =>
  owner ? `${owner}’s ${label}` : label;
