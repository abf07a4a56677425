import { isEqual } from 'es-toolkit';
import { useId, useState } from 'preact/hooks';
import type { findLateLearnedSkills } from '../../../core/advancement/late-learned-skills';
import type { ReviewedAnnotation, ReviewedSheet } from '../../../import/parsed-sheet';
import {
  getAnnotationText,
  setAnnotationFields,
  truncateQuote,
} from '../../../import/review-model';
import { Button } from '../../controls/Button';
import { formatCount } from '../../controls/formatting';
import { Disclosure } from '../../controls/Lists';

const PAGE_SIZE = 12;

type Props = { sheet: ReviewedSheet; onChange: (sheet: ReviewedSheet) => void };

function Question({ sheet, onChange, annotation }: Props & { annotation: ReviewedAnnotation }) {
  const id = useId();
  const choices = (annotation.choices ?? annotation.answeredChoices ?? []).filter(
    ({ fields }) => fields.length,
  );
  return (
    <fieldset
      class={`panel stack question${annotation.choices ? ' open' : ''}`}
      aria-labelledby={id}
    >
      <b id={id}>{truncateQuote(getAnnotationText(sheet, annotation)) || 'Which is right?'}</b>
      <div class="row wrap">
        {[...choices, { label: 'Leave in notes', fields: [] }].map(({ label, fields }) => (
          <Button
            key={label}
            aria-pressed={!annotation.choices && isEqual(fields, annotation.fields)}
            onClick={() => onChange(setAnnotationFields(sheet, annotation, fields))}
          >
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function ReviewQuestions(props: Props) {
  const { sheet } = props;
  const [visibleCount, setVisibleCount] = useState(PAGE_SIZE);
  const questions = sheet.annotations.filter(
    (annotation) => annotation.choices ?? annotation.answeredChoices,
  );
  const questionCount = questions.length;
  if (!questionCount) return null;
  return (
    <>
      <h3>{formatCount(questionCount, 'question')}</h3>
      {questions.slice(0, visibleCount).map((annotation, index) => (
        <Question key={index} {...props} annotation={annotation} />
      ))}
      {questionCount > visibleCount && (
        <Button onClick={() => setVisibleCount(visibleCount + PAGE_SIZE)}>
          Show more questions
        </Button>
      )}
    </>
  );
}

type LateSkillsProps = Props & { proposals: ReturnType<typeof findLateLearnedSkills> };

export function LateSkillToggles({ sheet, onChange, proposals }: LateSkillsProps) {
  if (!proposals.length) return null;
  const { learnedLateSkills: lateSkillIds = [] } = sheet;
  const toggleLateSkill = (id: string) =>
    lateSkillIds.includes(id)
      ? lateSkillIds.filter((otherId) => otherId !== id)
      : [...lateSkillIds, id];
  return (
    <Disclosure title="Learned at a later level?" detail="This matters under Difficulty tiers.">
      <p class="muted">These totals are low for your level. Tap those that you learned late.</p>
      <div class="row wrap">
        {proposals.map(({ skill: { id, name }, learnedAt }) => (
          <Button
            key={id}
            aria-pressed={lateSkillIds.includes(id)}
            onClick={() => onChange({ ...sheet, learnedLateSkills: toggleLateSkill(id) })}
          >
            {name} at level {learnedAt}
          </Button>
        ))}
      </div>
    </Disclosure>
  );
}
