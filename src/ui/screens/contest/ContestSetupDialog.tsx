import { useMemo, useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { getRollOptionKey, PERCEPTION_REQUEST } from '../../../core/character/roll-request';
import type { ContestSide } from '../../../core/roll/contest';
import { NO_MODIFIERS } from '../../../core/roll/modifiers';
import { createDefaultOpponent } from '../../../core/roll/opponent-fields';
import {
  buildMatchup,
  type Candidate,
  type Challenger,
  createOpponent,
  listCandidateRolls,
  type Opponent,
  rollContest,
} from '../../../state/contest';
import { app } from '../../app';
import { parseManualDie } from '../../components/ManualDieField';
import { formatCheckLabel, formatCheckTarget } from '../../components/result/summary';
import { Button } from '../../controls/Button';
import { SegmentedControl, Select } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { Disclosure } from '../../controls/Lists';
import { ChallengerNote } from './ChallengerNote';
import { ContestOddsPanel } from './ContestOddsPanel';
import { ManualOpponentFields, TieBreakField } from './ManualOpponentFields';
import { SIDES, SideFields } from './SideFields';

function listRollOptions(challenger: Challenger, candidate: Candidate) {
  const { suggested, others } = listCandidateRolls(challenger, candidate);
  const labelledOptions = suggested.map((option, index) => ({
    ...option,
    label: `${option.label} (${index ? 'fits' : 'suggested'})`,
  }));
  return [...labelledOptions, ...others];
}

type Props = { challenger: Challenger; candidate?: Candidate };

/** Every choice of a contest against `candidate`, or without one against a number that the GM calls. */
export function ContestSetupDialog({ challenger: initialChallenger, candidate }: Props) {
  const [challenger, setChallenger] = useState(initialChallenger);
  const { subject, request } = challenger;
  const { character } = subject;
  const rollOptions = useMemo(
    () => (candidate ? listRollOptions(challenger, candidate) : []),
    [character],
  );
  const [opponent, setOpponent] = useState<Opponent>(
    candidate
      ? createOpponent(candidate, rollOptions[0]?.request ?? PERCEPTION_REQUEST)
      : { manual: createDefaultOpponent(character), modifiers: NO_MODIFIERS, isPlayer: false },
  );
  const [dieTexts, setDieTexts] = useState(['', '']);

  const title = `Against ${candidate ? getCharacterName(candidate.character) : 'a called number'}`;
  const matchup = buildMatchup(app, challenger, opponent);
  if (!matchup) return <Dialog title={title}>That roll can no longer be made.</Dialog>;
  const { contest, isActorUnknown } = matchup;
  const dice = SIDES.map((side) => parseManualDie(dieTexts[side] ?? '', contest.checks[side]));
  const isActorAsked = buildMatchup(app, challenger, {
    ...opponent,
    actor: undefined,
  })?.isActorUnknown;

  function handleRoll() {
    closeAllDialogs();
    rollContest(app, challenger, [opponent], dice);
  }
  const footer = (
    <Button
      class="primary"
      disabled={isActorUnknown || dice.some(Number.isNaN)}
      onClick={handleRoll}
    >
      Roll the contest
    </Button>
  );
  const actorControl = contest.form === 'book' && (
    <SegmentedControl<ContestSide | undefined>
      label="Who hides or acts"
      options={SIDES}
      getLabel={(side) => (side ? 'They do' : 'I do')}
      value={isActorUnknown ? undefined : contest.actor}
      onChange={(actor) => setOpponent({ ...opponent, actor })}
    />
  );
  const manualProps = 'manual' in opponent && {
    character,
    request,
    opponent: opponent.manual,
    onChange: (manual: typeof opponent.manual) =>
      setOpponent({
        ...opponent,
        manual,
        actor: manual.isPerception === opponent.manual.isPerception ? opponent.actor : undefined,
      }),
  };

  return (
    <Dialog title={title} isTall footer={footer}>
      <ChallengerNote challenger={challenger} />
      {manualProps && <ManualOpponentFields {...manualProps} />}
      {'request' in opponent && (
        <Select
          label="Their roll"
          options={rollOptions}
          getLabel={(option) => option?.label ?? ''}
          value={rollOptions.find(
            (option) => getRollOptionKey(option.request) === getRollOptionKey(opponent.request),
          )}
          onChange={(option) =>
            option && setOpponent({ ...opponent, request: option.request, actor: undefined })
          }
        />
      )}
      {candidate && (
        <p>
          {formatCheckLabel(contest.checks[1])} {formatCheckTarget(contest.checks[1])}
        </p>
      )}
      {isActorAsked && actorControl}
      {!isActorUnknown && <ContestOddsPanel matchup={matchup} />}
      <Disclosure title="Modifiers, own dice and ties">
        <SideFields
          {...{ matchup, challenger, opponent, dieTexts }}
          onChallengerChange={setChallenger}
          onOpponentChange={setOpponent}
          onDieTextsChange={setDieTexts}
        />
        {manualProps && <TieBreakField {...manualProps} />}
        {!isActorAsked && actorControl}
      </Disclosure>
    </Dialog>
  );
}
