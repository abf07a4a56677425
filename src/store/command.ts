import { err, ok } from '../core/result';
import type { LogWrite } from '../storage/log';
import type { RecordChanges } from '../storage/records';
import * as characterActions from './actions/characters';
import * as counterActions from './actions/counters';
import * as effectActions from './actions/effects';
import * as eraseActions from './actions/erase';
import * as exchangeActions from './actions/exchange';
import * as fightActions from './actions/fight';
import * as recordActions from './actions/records';
import * as restoreActions from './actions/restore';
import * as taskActions from './actions/tasks';
import { finalizeCharacters } from './characters';
import { syncExchangeToLog } from './exchange';
import { applyStep, recordStep, type StepDescription } from './history';
import { createWorkspace, overlayChanges, type RecordSource, type Workspace } from './workspace';

/** Each export of a file in `actions/` is the handler of the action that bears its name. */
const HANDLERS = {
  ...characterActions,
  ...counterActions,
  ...effectActions,
  ...eraseActions,
  ...exchangeActions,
  ...fightActions,
  ...recordActions,
  ...restoreActions,
  ...taskActions,
  applyStep,
};

type Handlers = typeof HANDLERS;

export type Action = {
  [Type in keyof Handlers]: { type: Type } & (Parameters<Handlers[Type]> extends [
    Workspace,
    infer Values,
  ]
    ? Values
    : unknown);
}[keyof Handlers];

/** One atomic change, as plain data. Its `id` lets the database skip a retry that has already landed. */
export type Command = { id: string; timestamp: number; actions: Action[]; step?: StepDescription };

/** A pure function: it returns the records and log entries that `command` changes in `source`. */
export function applyCommand(source: RecordSource, { id, timestamp, actions, step }: Command) {
  const workspace = createWorkspace(source, id, timestamp);
  for (const action of actions)
    (HANDLERS[action.type] as (workspace: Workspace, action: Action) => void)(workspace, action);
  const description = step ?? workspace.requiredStep;
  if (description) recordStep(workspace, description);
  finalizeCharacters(workspace);
  syncExchangeToLog(workspace);
  const { error, changes, logWrites } = workspace;
  return error ? err(error) : ok({ changes, logWrites });
}

/** Applies `commands` in order. One that no longer applies is skipped and listed in `errors`. */
export function applyCommands(source: RecordSource, commands: Command[]) {
  const changes: RecordChanges = new Map();
  const logWrites: LogWrite[] = [];
  const errors = [];
  for (const command of commands) {
    const result = applyCommand(overlayChanges(source, changes), command);
    if (!result.ok) errors.push(result.error);
    else {
      for (const [key, record] of result.value.changes) changes.set(key, record);
      logWrites.push(...result.value.logWrites);
    }
  }
  return { changes, logWrites, errors };
}
