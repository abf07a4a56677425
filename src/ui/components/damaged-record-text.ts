import { capitalize } from 'es-toolkit';
import { describeRecord } from '../../formats/describe-record';
import { parseRecordKey, type RecordKey } from '../../storage/records';
import type { DamagedRecord } from '../../store/load';
import { formatRecordError } from '../error-messages';

/** Names the record and its fault: The character “Wren” is damaged. */
export function formatDamagedRecord(key: RecordKey, { record, error }: DamagedRecord) {
  const description = describeRecord(
    parseRecordKey(key).collection as 'characters' | 'foes' | 'tasks',
    record,
  );
  return `${capitalize(description.charAt(0))}${description.slice(1)} ${formatRecordError(error)}`;
}
