import { isolateName } from '../../core/isolate-name';
import { IncrementalList, ListItem } from '../controls/Lists';
import type { Difference } from './differences';

export const DifferenceList = ({ changes }: { changes: Difference[] }) => (
  <IncrementalList rows={changes}>
    {({ id, label, before, after, summary }) => (
      <ListItem
        key={id ?? label}
        title={isolateName(label)}
        detail={summary}
        value={summary ? undefined : `${isolateName(`${before}`)} → ${isolateName(`${after}`)}`}
      />
    )}
  </IncrementalList>
);
