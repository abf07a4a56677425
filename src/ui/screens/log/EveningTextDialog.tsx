import { useLayoutEffect, useState } from 'preact/hooks';
import { readEvening } from '../../../state/log';
import { app } from '../../app';
import { CopyableText } from '../../components/CopyableText';
import { Dialog } from '../../controls/Dialog';
import { formatCount } from '../../controls/formatting';
import { formatDay, formatLogText } from './log-text';

/** `entryId` is any entry of the evening. With `characterId`, only that character's are listed. */
type Props = { entryId: string; characterId?: string };

export function EveningTextDialog({ entryId, characterId }: Props) {
  const [evening, setEvening] = useState<{ title: string; text: string; isComplete: boolean }>();
  useLayoutEffect(() => {
    readEvening(app, entryId, characterId).then(({ entries, isComplete }) => {
      const oldest = entries.at(-1);
      const title = oldest
        ? `${formatDay(oldest.timestamp)}: ${formatCount(entries.length, 'roll')}`
        : 'No rolls';
      setEvening({ title, text: formatLogText(entries), isComplete });
    });
  }, [entryId, characterId]);
  return (
    <Dialog title={evening?.title ?? 'Reading the log…'}>
      {evening?.isComplete === false && (
        <p role="alert">Some rolls could not be read from storage, so this text may lack them.</p>
      )}
      {evening?.text && (
        <CopyableText label="Log as text" text={evening.text} rows={10} copyLabel="Copy text" />
      )}
    </Dialog>
  );
}
