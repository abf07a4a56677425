import {
  listPointOptions,
  withDistributedPoints,
  withoutPoints,
  withPoints,
} from '../../../core/advancement/level-offer';
import { AssumedAttributes } from '../../components/AssumedAttributes';
import { Button } from '../../controls/Button';
import { IncrementalList } from '../../controls/Lists';
import { Stepper } from '../../controls/Stepper';
import type { LevelUpSectionProps } from './section-props';

export function SkillPointAllocator({ subject, offer, onDraftChange }: LevelUpSectionProps) {
  const { before, draft, points } = offer;
  if (!points) return null;
  return (
    <>
      <h3>Skill points</h3>
      <AssumedAttributes
        subject={subject}
        attributes={before.attributes.iq === null ? ['iq'] : []}
      />
      <div class="row sticky">
        <b class="grow" aria-live="polite">
          {points.left} of {points.budget} left
        </b>
        <Button onClick={() => onDraftChange(withDistributedPoints(offer))}>Spread</Button>
        <Button onClick={() => onDraftChange(withoutPoints(draft))}>Clear</Button>
      </div>
      <IncrementalList rows={listPointOptions(offer)}>
        {({ partId, label, rating, ceiling, amount, max: maxAmount }) => (
          <Stepper
            key={partId}
            title={label}
            detail={`${rating} → ${rating + amount}, ceiling ${ceiling}`}
            value={amount}
            canIncrement={amount < maxAmount}
            onChange={(nextAmount) => onDraftChange(withPoints(draft, partId, nextAmount))}
          >
            <Button
              aria-label={`Fill ${label} to ceiling`}
              disabled={amount >= maxAmount}
              onClick={() => onDraftChange(withPoints(draft, partId, maxAmount))}
            >
              Fill
            </Button>
          </Stepper>
        )}
      </IncrementalList>
    </>
  );
}
