import type { findLateLearnedSkills } from '../../core/advancement/late-learned-skills';
import { updateSkill } from '../../core/character/skill-edits';
import type { CharacterHandle } from '../../state/editing';
import { Button } from '../controls/Button';
import { IncrementalList, ListItem } from '../controls/Lists';

type Props = { subject: CharacterHandle; suggestions: ReturnType<typeof findLateLearnedSkills> };

export function LearnedAtSuggestions({ subject, suggestions }: Props) {
  if (!suggestions.length) return null;
  return (
    <IncrementalList rows={suggestions}>
      {({ skill: { id, name }, learnedAt }) => (
        <ListItem
          key={id}
          title={`Was ${name} learned at level ${learnedAt}?`}
          detail="Its total is low for your level. This matters under Difficulty tiers."
        >
          <Button
            aria-label={`Yes, ${name} at level ${learnedAt}`}
            onClick={() => subject.edit((character) => updateSkill(character, id, { learnedAt }))}
          >
            Yes
          </Button>
        </ListItem>
      )}
    </IncrementalList>
  );
}
