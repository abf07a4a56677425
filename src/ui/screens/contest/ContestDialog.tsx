import { useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { type Candidate, type Challenger, listCandidates } from '../../../state/contest';
import { app } from '../../app';
import { filterByLabel } from '../../components/filter-by-label';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { openDialog } from '../../controls/dialog-stack';
import { TextField } from '../../controls/Fields';
import { IncrementalList, ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';
import { CandidateRow } from './CandidateRow';
import { ChallengerNote } from './ChallengerNote';
import { ContestSetupDialog } from './ContestSetupDialog';
import { startGroupContest } from './start-contest';
import './contest.css';

/** A longer section is cut here and gets a search field, since each row computes its odds. */
const MAX_SECTION_ROWS = 12;
const INITIAL_SECTION_ROWS = 4;

type SectionProps = {
  challenger: Challenger;
  candidates: Candidate[];
  title: string;
  /** The label of a row that rolls against all of `candidates`. */
  groupLabel?: string;
};

function CandidateSection({ challenger, candidates, title, groupLabel }: SectionProps) {
  const [query, setQuery] = useState('');
  if (!candidates.length) return null;
  const matches = filterByLabel(
    candidates.map((candidate) => ({ candidate, label: getCharacterName(candidate.character) })),
    query,
  );
  const hiddenCount = matches.length - MAX_SECTION_ROWS;
  return (
    <>
      <h3>{title}</h3>
      {groupLabel && candidates.length > 1 && (
        <div class="list">
          <ListItem
            title={groupLabel}
            detail={`Your one die against all ${candidates.length}`}
            onClick={() => startGroupContest(challenger, candidates)}
          />
        </div>
      )}
      {(query || candidates.length > MAX_SECTION_ROWS) && (
        <TextField label={`Search ${title.toLowerCase()}`} value={query} onChange={setQuery} />
      )}
      <IncrementalList
        rows={matches.slice(0, MAX_SECTION_ROWS)}
        initialRowCount={INITIAL_SECTION_ROWS}
      >
        {({ candidate }) => (
          <CandidateRow key={candidate.target.id} challenger={challenger} candidate={candidate} />
        )}
      </IncrementalList>
      {hiddenCount > 0 && <p class="muted">Search to find the other {hiddenCount}.</p>}
      {!matches.length && <p class="muted">Nobody has that name.</p>}
    </>
  );
}

/** The choice of an opponent. With nobody to choose, it asks for the GM's number at once. */
export function ContestDialog(props: ScreenProps['contest']) {
  const [challenger] = useState({ ...props, isPlayer: props.subject.target.collection !== 'foes' });
  const { party, foes, others } = listCandidates(app, props.subject);
  const calledNumberDialog = <ContestSetupDialog challenger={challenger} />;
  if (!party.length && !foes.length && !others.length) return calledNumberDialog;
  const sections = [
    { title: 'Foes', groupLabel: 'All foes', candidates: foes },
    { title: 'Party', groupLabel: 'The whole party', candidates: party },
  ];
  return (
    <Dialog
      title="Against whom?"
      isTall={party.length + foes.length + others.length > INITIAL_SECTION_ROWS}
      footer={<Button onClick={() => openDialog(calledNumberDialog)}>A called number</Button>}
    >
      <ChallengerNote challenger={challenger} />
      {(challenger.isPlayer ? sections : sections.toReversed()).map((section) => (
        <CandidateSection key={section.title} challenger={challenger} {...section} />
      ))}
      <CandidateSection challenger={challenger} title="Saved characters" candidates={others} />
    </Dialog>
  );
}
