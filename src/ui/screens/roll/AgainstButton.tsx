import { computed } from '@preact/signals';
import { getContestStart } from '../../../core/roll/contest-start';
import { openContest } from '../../components/result/open-contest';
import { Button } from '../../controls/Button';
import { displayedEntry } from '../../session';
import './against.css';

// A boolean, so that one skill roll after another does not render the button again.
const isVisible = computed(() => {
  const entry = displayedEntry.value;
  return entry?.roll.spec.kind === 'single' && !!getContestStart(entry);
});

const handleClick = () => displayedEntry.value && openContest(displayedEntry.value);

/** Makes a contest of the dock's result. It lies over the result's corner, so that no control moves. */
export const AgainstButton = () =>
  isVisible.value ? (
    <Button class="against" onClick={handleClick}>
      <span>against…</span>
    </Button>
  ) : null;
