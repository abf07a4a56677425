import * as v from 'valibot';
import type { V2Character, V2LevelDraft, V2Task } from '../v2/types';
import { findByExactName } from './ids';
import { V1LogEntrySchema } from './log-schema';
import {
  createIdResolver,
  migrateChoice,
  migrateSelection,
  NAME_HASH_RESOLVER,
} from './migrate-choices';
import { migrateGear } from './migrate-gear';
import { migratePins, parseV1RequestLabel } from './migrate-labels';
import { migrateLogEntry } from './migrate-log-entry';
import { migrateRules, migrateSkills } from './migrate-skills';
import {
  type V1Character,
  V1CharacterSchema,
  type V1Draft,
  V1DraftSchema,
  V1RulesSchema,
  type V1Task,
  V1TaskSchema,
} from './schemas';

function migrateCharacter(v1Character: V1Character): V2Character {
  const { id, name, className, level, attributes, perception, training } = v1Character;
  const skills = migrateSkills(v1Character.skills);
  const rules = migrateRules(v1Character.rules);
  const gear = migrateGear(v1Character, skills);
  const allSkills = [
    ...skills,
    ...rules.commonSkills.filter((commonSkill) => !findByExactName(skills, commonSkill.name)),
  ];
  const resolver = createIdResolver(allSkills);
  return {
    id,
    name,
    className,
    editedAt: 0,
    level,
    attributes,
    perception,
    damageBonus: 0,
    notes: '',
    skills,
    rules,
    pins: migratePins(v1Character, allSkills, gear),
    levels: v1Character.levels.map((levelGain) => ({
      ...levelGain,
      choices: levelGain.choices.flatMap((choice) => migrateChoice(choice, resolver)),
    })),
    training: training && {
      ...training,
      // Proposed class skills were copied from `skills`, so one that is missing there has since
      // been removed.
      classSkills: training.classSkills
        .filter(({ name }) => !training.proposed || findByExactName(skills, name))
        .map(({ name, categories }) => ({ key: name, categories })),
      selections: training.selections.flatMap((selection) => migrateSelection(selection, resolver)),
    },
    ...gear,
    forms: [],
    formId: null,
    plainFormName: '',
  };
}

const migrateDraft = (draft: V1Draft): V2LevelDraft => ({
  ...draft,
  choices: draft.choices.flatMap((choice) => migrateChoice(choice, NAME_HASH_RESOLVER)),
  newSkills: migrateSkills(draft.newSkills),
});

const migrateTask = ({ button, checks, ...task }: V1Task): V2Task => ({
  ...task,
  editedAt: 0,
  request: parseV1RequestLabel(button),
  checks: checks.map(({ name, ...check }) => ({
    ...check,
    id: name,
    time: task.time,
    timeUnit: task.timeUnit,
  })),
});

/** Each schema validates version 1 data and transforms it to version 2. */
export const V1_MIGRATIONS = {
  character: v.pipe(V1CharacterSchema, v.transform(migrateCharacter)),
  rules: v.pipe(V1RulesSchema, v.transform(migrateRules)),
  task: v.pipe(V1TaskSchema, v.transform(migrateTask)),
  logEntry: v.pipe(V1LogEntrySchema, v.transform(migrateLogEntry)),
  draft: v.pipe(V1DraftSchema, v.transform(migrateDraft)),
};
