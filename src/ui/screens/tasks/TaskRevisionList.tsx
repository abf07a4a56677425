import { listTaskRevisions, restoreTaskRevision } from '../../../state/revisions';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { formatDateTime } from '../../controls/formatting';
import { Disclosure, IncrementalList, ListItem } from '../../controls/Lists';
import { formatTaskProgress } from './TaskDialog';

export function TaskRevisionList() {
  if (!listTaskRevisions(app).length) return null;
  return (
    <Disclosure title="Deleted and earlier versions">
      <IncrementalList rows={listTaskRevisions(app)}>
        {({ id, data, savedAt }) => (
          <ListItem
            key={id}
            title={data.name}
            detail={`${formatTaskProgress(data)} · ${formatDateTime(savedAt)}`}
          >
            <Button onClick={() => restoreTaskRevision(app, data)}>Bring back</Button>
          </ListItem>
        )}
      </IncrementalList>
    </Disclosure>
  );
}
