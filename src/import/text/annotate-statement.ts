import type { Annotation, ParsedField } from '../parsed-sheet';
import { recognizeArmour, recognizeNaturalArmourRating } from './armour';
import { startsAttribute } from './attribute-run';
import { recognizeBonusThenLabel, recognizeCriticalRange, recognizeLabelledBonus } from './bonuses';
import { recognizeChatHeader, recognizeLevel, recognizeTextField } from './identity-fields';
import { recognizeLanguages } from './languages';
import { LOW_CONFIDENCE, type MatchCandidate, type Recognizer } from './match-candidate';
import {
  recognizeBlankField,
  recognizeLabelledNumber,
  recognizeNumberThenLabel,
} from './numeric-fields';
import { recognizePower } from './powers';
import { recognizeSlashedLabels } from './rows';
import { startsSubSkill } from './skill-names';
import { recognizeSkill, recognizeTotalThenSkill } from './skills';
import type { Statement } from './statements';
import { matchesToken, type Token } from './tokens';
import { parseFieldLabel } from './values';
import { LEAD_IN_WORDS } from './vocabulary';
import { recognizeDiceThenWeapon, recognizeWeapon } from './weapons';

export type ScoredAnnotation = Annotation & { score: number };

/** In priority order: on equal range and score, the earlier recognizer wins. */
const RECOGNIZERS: Recognizer[] = [
  recognizeChatHeader,
  recognizeTextField,
  recognizeLevel,
  recognizeLabelledNumber,
  recognizeLabelledBonus,
  recognizeBonusThenLabel,
  recognizeNumberThenLabel,
  recognizeCriticalRange,
  recognizeLanguages,
  recognizeBlankField,
  recognizeSlashedLabels,
  recognizeTotalThenSkill,
  recognizePower,
  recognizeNaturalArmourRating,
  recognizeArmour,
  recognizeWeapon,
  recognizeDiceThenWeapon,
];

/** A label of three words and a colon is one even where a line break before it was lost. */
const startsLongLabel = (tokens: Token[], index: number) =>
  matchesToken(tokens[index + 3], ':') &&
  parseFieldLabel(tokens, index)?.end === index + 3 &&
  !parseFieldLabel(tokens, index - 1);

/** A match may start only after a separator or a value, never in the middle of a phrase. */
function canStartMatch({ tokens, listsAttributes }: Statement, index: number) {
  const [previousToken, token] = [tokens[index - 1], tokens[index] as Token];
  if (!previousToken || token.gap === 'break') return true;
  if ((listsAttributes && startsAttribute(tokens, index)) || startsLongLabel(tokens, index))
    return true;
  if (matchesToken(previousToken, '-')) return previousToken.gap !== 'none' && token.gap !== 'none';
  return (
    matchesToken(previousToken, ', ; | . : % ) and plus') ||
    (matchesToken(previousToken, '/') && token.gap !== 'none') ||
    (previousToken.kind === 'number' && token.gap !== 'none')
  );
}

function listCandidates(
  statement: Statement,
  index: number,
  isAmongSkills: boolean,
  isStart: boolean,
  cache: MatchCandidate[][],
): MatchCandidate[] {
  const { tokens } = statement;
  // Parentheses hold remarks, so only a player, sub-skill, level, chance or critical range matches
  // there.
  if (tokens[index]?.depth) {
    if (!matchesToken(tokens[index - 1], '( , ;')) return [];
    if (matchesToken(tokens[index], 'played player'))
      return [recognizeTextField(statement, index) || []].flat();
    if (startsSubSkill(statement, index))
      return [recognizeSkill(statement, index, true) ?? []].flat();
    return [
      index < 12 && recognizeLevel(statement, index),
      recognizeBonusThenLabel(statement, index),
      recognizeLabelledBonus(statement, index),
      recognizeCriticalRange(statement, index),
    ]
      .filter((candidate) => !!candidate)
      .filter(({ fields }) =>
        fields.some(({ kind }) => ['level', 'chance', 'critical'].includes(kind)),
      );
  }
  if (isStart) {
    cache[index] ??= RECOGNIZERS.map((recognize) => recognize(statement, index)).filter(
      (candidate) => !!candidate,
    );
    return cache[index].concat(recognizeSkill(statement, index, isAmongSkills) ?? []);
  }
  const isCharacterLevel =
    statement.section === 'none' &&
    index < 12 &&
    matchesToken(tokens[index], 'level lvl lv') &&
    !matchesToken(tokens[index - 1], 'at per by to until for next last of a spell');
  return isCharacterLevel ? [recognizeLevel(statement, index) || []].flat() : [];
}

/** Matches a skill inside a sentence, such as "I think Prowl 35%", with `LOW_CONFIDENCE`. */
function recognizeSkillInSentence(statement: Statement, index: number): MatchCandidate[] {
  const { tokens, section } = statement;
  const candidate =
    section !== 'prose' && !tokens[index]?.depth && matchesToken(tokens[index + 2], '%')
      ? recognizeSkill(statement, index, false)
      : undefined;
  return candidate?.fields.length ? [{ ...candidate, score: LOW_CONFIDENCE }] : [];
}

/**
 * Selects, by dynamic programming, the non-overlapping candidates with the highest score-weighted
 * token coverage.
 */
function selectBestCandidates(
  statement: Statement,
  isAmongSkills: boolean,
  seedCandidates: [number, MatchCandidate][],
  cache: MatchCandidate[][],
  leadIns = '',
) {
  const { tokens } = statement;
  type Path = { totalScore: number; last?: { candidate: MatchCandidate; previousPath: Path } };
  const paths: Path[] = [{ totalScore: 0 }];
  const candidateEnds = new Set<number>();
  const updateBestPath = (end: number, path: Path) => {
    if (path.totalScore > (paths[end]?.totalScore ?? -1)) paths[end] = path;
  };
  for (let index = 0; index < tokens.length; index++) {
    const previousPath = paths[index] as Path;
    const isStart =
      candidateEnds.has(index) ||
      canStartMatch(statement, index) ||
      matchesToken(tokens[index - 1], leadIns);
    const candidates = listCandidates(statement, index, isAmongSkills, isStart, cache);
    // Skip the catalogue lookup for the last word of a name that a candidate already covers.
    if (!isStart && !candidateEnds.has(index + 3))
      candidates.push(...recognizeSkillInSentence(statement, index));
    for (const candidate of [
      ...seedCandidates.flatMap(([startIndex, seed]) => (startIndex === index ? seed : [])),
      ...candidates,
    ]) {
      const end = Math.min(candidate.end, tokens.length);
      if (end <= index) continue;
      candidateEnds.add(end);
      // The penalty of 1 per candidate breaks ties in favour of fewer, longer matches.
      updateBestPath(end, {
        totalScore: previousPath.totalScore + (end - index) * (4 + candidate.score) - 1,
        last: { candidate, previousPath },
      });
    }
    updateBestPath(index + 1, previousPath);
  }
  const selected: MatchCandidate[] = [];
  for (let step = paths[tokens.length]?.last; step; step = step.previousPath.last)
    selected.push(step.candidate);
  return selected.reverse();
}

function toTextSpans({ tokens }: Statement, { usedRanges }: MatchCandidate) {
  const spans: Annotation['spans'] = [];
  let coveredEnd = -1;
  for (const [from, to] of usedRanges.toSorted(([a], [b]) => a - b)) {
    const [first, last] = [tokens[from], tokens[Math.min(to, tokens.length) - 1]];
    if (!first || !last || to <= Math.max(from, coveredEnd)) continue;
    const lastSpan = spans.at(-1);
    const isAdjacent = tokens
      .slice(coveredEnd, from)
      .every((token) => token.kind === 'mark' && !matchesToken(token, ';'));
    if (lastSpan && isAdjacent) lastSpan.end = last.end;
    else spans.push({ start: first.start, end: last.end });
    coveredEnd = to;
  }
  return spans;
}

const isSkillField = ({ kind }: ParsedField) => kind === 'skill';

/**
 * Runs the recognizers over `statement`. `seedCandidates` are [start index, candidate] pairs that
 * the caller found using other statements.
 */
export function annotateStatement(
  statement: Statement,
  followsSkills: boolean,
  seedCandidates: [number, MatchCandidate][],
): ScoredAnnotation[] {
  const { section } = statement;
  const canListSkills = section === 'none' || section === 'abilities' || section === 'combat';
  const listsRatedAbilities =
    section === 'abilities' &&
    statement.tokens.filter((token) => !token.depth && matchesToken(token, '%')).length > 1;
  const isAmongSkills =
    section === 'skills' || listsRatedAbilities || (canListSkills && followsSkills);
  // Caches, by token index, the candidates that do not depend on `isAmongSkills`.
  const cache: MatchCandidate[][] = [];
  let selected = selectBestCandidates(statement, isAmongSkills, seedCandidates, cache);
  // If one skill matched, parse again with `isAmongSkills` set, since its neighbours are probably
  // skills.
  if (canListSkills && !isAmongSkills && selected.some(({ fields }) => fields.some(isSkillField)))
    selected = selectBestCandidates(statement, true, seedCandidates, cache);
  // Parse a sentence as a list if that yields at least two matches above `LOW_CONFIDENCE`.
  if (section === 'none' && statement.tokens.some((token) => matchesToken(token, LEAD_IN_WORDS))) {
    const selectedAsList = selectBestCandidates(
      statement,
      true,
      seedCandidates,
      cache,
      LEAD_IN_WORDS,
    );
    if (
      selectedAsList.filter(({ fields, score }) => fields.length && score > LOW_CONFIDENCE).length >
      1
    )
      selected = selectedAsList;
  }
  return selected
    .filter(({ fields, choices }) => fields.length || choices)
    .map((candidate) => ({
      spans: toTextSpans(statement, candidate),
      fields: candidate.fields,
      choices: candidate.choices,
      score: candidate.score,
    }));
}
