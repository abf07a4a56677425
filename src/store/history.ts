import { omit } from 'es-toolkit';
import * as v from 'valibot';
import type { Character } from '../core/character/character';
import type { StoredRecord } from '../formats/migrations/current-version';
import { parseRecordKey, type RecordKey } from '../storage/records';
import { applyDiff, computeDiff, type Diff } from './diff';
import { getData, type RecordSource, type Workspace } from './workspace';

// The one undo history, which all tabs share. Each step is a record, and one more lists their order.

const MAX_STEPS = 100;
export const STACKS_ID = 'stacks';

const StacksSchema = v.object({ undo: v.array(v.string()), redo: v.array(v.string()) });

const StepSchema = v.object({
  id: v.string(),
  /** Completes "Undo: ". */
  label: v.string(),
  /** The character that the step is about, which is named while it is out of sight. */
  characterId: v.optional(v.string()),
  /** Consecutive steps with the same `groupId`, such as keystrokes in one field, become one. */
  groupId: v.optional(v.string()),
  /** The dock's modifiers that the step's roll used up. */
  modifiers: v.optional(v.object({ percent: v.number(), d20: v.number() })),
  timestamp: v.number(),
  entryIds: v.array(v.string()),
  /** Applying these undoes the step or, once it is undone, redoes it. */
  diffs: v.array(
    v.object({
      key: v.string(),
      diff: v.custom<Diff>((diff) => !!diff && typeof diff === 'object'),
    }),
  ),
});

export const getHistorySchema = (id: string) => (id === STACKS_ID ? StacksSchema : StepSchema);

type Stacks = v.InferOutput<typeof StacksSchema>;
export type Step = v.InferOutput<typeof StepSchema>;
export type StepDescription = Pick<Step, 'label' | 'characterId' | 'groupId' | 'modifiers'>;
export type Direction = keyof Stacks;

const getStacks = (source: RecordSource) =>
  (getData(source, 'history', STACKS_ID) ?? { undo: [], redo: [] }) as Stacks;

/** The step that an Undo or a Redo would apply. */
export function getNextStep(source: RecordSource, direction: Direction) {
  const id = getStacks(source)[direction].at(-1);
  return id === undefined ? undefined : (getData(source, 'history', id) as Step | undefined);
}

function setStacks(workspace: Workspace, stacks: Stacks) {
  const { undo, redo } = getStacks(workspace);
  const kept = new Set([...stacks.undo, ...stacks.redo]);
  for (const id of [...undo, ...redo]) if (!kept.has(id)) workspace.remove('history', id);
  workspace.put('history', STACKS_ID, stacks);
}

export function clearHistory(workspace: Workspace) {
  for (const id of workspace.listIds('history')) workspace.remove('history', id);
}

type Snapshot = Pick<StoredRecord, 'deleted' | 'data'> | undefined;

/** A character's lineage and edit time only move forward, so no step records them. */
function toSnapshot(key: RecordKey, record: Snapshot): Snapshot {
  if (!record) return;
  const isCharacter = parseRecordKey(key).collection === 'characters';
  const data = isCharacter ? omit(record.data as Character, ['lineage', 'editedAt']) : record.data;
  return { deleted: record.deleted, data };
}

function applyStepDiffs(workspace: Workspace, { diffs }: Step) {
  for (const { key, diff } of diffs) {
    const { collection, id } = parseRecordKey(key as RecordKey);
    const record: Snapshot = applyDiff(workspace.get(key as RecordKey), diff);
    if (record) workspace.put(collection, id, record.data, record.deleted);
    else workspace.remove(collection, id);
  }
}

/** The diffs that lead from the workspace back to `getBefore`. No diff removes a character's record. */
function computeReverseDiffs(
  workspace: Workspace,
  keys: RecordKey[],
  getBefore: (key: RecordKey) => Snapshot,
) {
  return keys.flatMap((key) => {
    const after = workspace.get(key);
    const isCharacter = parseRecordKey(key).collection === 'characters';
    const before =
      getBefore(key) ?? (isCharacter && after ? { ...after, deleted: true } : undefined);
    const diff = computeDiff(toSnapshot(key, after), toSnapshot(key, before));
    return diff ? [{ key, diff }] : [];
  });
}

/** Records what the workspace has changed as one step. A command that changed no record is no step. */
export function recordStep(workspace: Workspace, description: StepDescription) {
  const { base, commandId: id, changes, timestamp, logWrites } = workspace;
  const keys = [...changes.keys()];
  let diffs = computeReverseDiffs(workspace, keys, base.get);
  if (!diffs.length) return;
  let { undo } = getStacks(workspace);
  const previous = getNextStep(workspace, 'undo');
  if (description.groupId && previous?.groupId === description.groupId) {
    const earlierDiffs = new Map(previous.diffs.map(({ key, diff }) => [key as RecordKey, diff]));
    diffs = computeReverseDiffs(
      workspace,
      [...new Set([...earlierDiffs.keys(), ...keys])],
      (key) => {
        const diff = earlierDiffs.get(key);
        return diff ? applyDiff(base.get(key), diff) : base.get(key);
      },
    );
    undo = undo.slice(0, -1);
  }
  setStacks(workspace, {
    undo: [...undo, ...(diffs.length ? [id] : [])].slice(-MAX_STEPS),
    redo: [],
  });
  const entryIds = logWrites.flatMap((write) => (write.type === 'append' ? [write.entry.id] : []));
  if (diffs.length)
    workspace.put('history', id, { ...description, id, timestamp, entryIds, diffs });
}

/** Undoes or redoes the step `stepId`. It fails if another tab has since made another step the next. */
export function applyStep(
  workspace: Workspace,
  { direction, stepId }: { direction: Direction; stepId: string },
) {
  const step = getNextStep(workspace, direction);
  if (step?.id !== stepId) {
    workspace.error = { code: 'historyChanged' };
    return;
  }
  applyStepDiffs(workspace, step);
  const diffs = computeReverseDiffs(workspace, [...workspace.changes.keys()], workspace.base.get);
  const stacks = getStacks(workspace);
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  workspace.put('history', step.id, { ...step, diffs, groupId: undefined });
  setStacks(workspace, {
    ...stacks,
    [direction]: stacks[direction].slice(0, -1),
    [opposite]: [...stacks[opposite], step.id],
  });
  for (const entryId of step.entryIds)
    workspace.logWrites.push({
      type: 'update',
      entryId,
      fields: { isUndone: direction === 'undo' },
    });
}
