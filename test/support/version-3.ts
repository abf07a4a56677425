// The expected version 3 form of version 2 data. Each renamed key is written out at its own path,
// and nothing is imported from `src`, so these functions are independent of the migration.

const upgradeSkill = ({ gives, ...skill }) => ({ ...skill, grantedBonuses: gives });

const upgradeRequest = ({ wayId, ...request }) => ({ ...request, fireModeId: wayId });

const upgradeChoice = ({ of: stat, ...choice }) => ({ ...choice, stat });

const upgradeWeapons = (weapons) =>
  weapons.map(({ ways, wayId, ...weapon }) => ({ ...weapon, fireModes: ways, fireModeId: wayId }));

/** `hashNameToId('Roll with impact')`. */
const ROLL_WITH_IMPACT_ID = '129v72g';

const upgradeMoves = (moves) =>
  moves.map((move) =>
    move.id === ROLL_WITH_IMPACT_ID && move.actions === 0 ? { ...move, actions: 1 } : move,
  );

export const upgradeRules = ({ on: enabled, commonSkills, ...rules }) => ({
  ...rules,
  enabled,
  commonSkills: commonSkills.map(upgradeSkill),
});

export const upgradeCharacter = (character) => ({
  ...character,
  lineage: [],
  rules: upgradeRules(character.rules),
  skills: character.skills.map(upgradeSkill),
  pins: character.pins.map(upgradeRequest),
  moves: upgradeMoves(character.moves),
  weapons: upgradeWeapons(character.weapons),
  forms: character.forms.map((form) => ({
    ...form,
    moves: upgradeMoves(form.moves),
    weapons: upgradeWeapons(form.weapons),
  })),
  levels: character.levels.map((gain) => ({ ...gain, choices: gain.choices.map(upgradeChoice) })),
});

const upgradeLevelDraft = (draft) => ({
  ...draft,
  choices: draft.choices.map(upgradeChoice),
  newSkills: draft.newSkills.map(upgradeSkill),
});

/** The only label in the fixtures that starts with its owner's name as the app wrote it. */
const upgradeCheck = (check) =>
  check.label === 'Unnamed’s Test' ? { ...check, owner: 'Unnamed', label: 'Test' } : check;

export const upgradeTask = ({ request, ...task }) => ({
  ...task,
  workers: request ? [{ characterId: task.characterId, request: upgradeRequest(request) }] : [],
});

export function upgradeLogEntry({ at: timestamp, who: rollerName, roll, changes, ...entry }) {
  const { thrown: spec, verdict, ...result } = roll;
  return {
    ...entry,
    timestamp,
    rollerName,
    roll: {
      ...result,
      spec: { ...spec, checks: spec.checks.map(upgradeCheck) },
      verdict: verdict && { winner: verdict.winner, reason: verdict.by },
    },
    changes: changes.map(({ name, before, now: after, most: max, short: shortfall }) => ({
      name,
      before,
      after,
      max,
      shortfall,
    })),
  };
}

/** Returns `records` as version 3, with `upgradeData` applied to each one's `data`. */
export const upgradeRecords = (records, upgradeData) =>
  records.map((record) => ({ ...record, version: 3, data: upgradeData(record.data) }));

const upgradeFields = (fields) =>
  fields.map(({ ways, ...field }) => ({ ...field, fireModes: ways }));

const upgradeReviewedSheet = ({ claims, late, base, ...sheet }) => ({
  ...sheet,
  base: base && upgradeCharacter(base),
  learnedLateSkills: late,
  annotations: claims.map(({ findings, asked, ...annotation }) => ({
    ...annotation,
    fields: upgradeFields(findings),
    answeredChoices: asked?.map((choice) => ({
      label: choice.label,
      fields: upgradeFields(choice.findings),
    })),
  })),
});

const upgradeReview = (review) => ({ ...review, sheets: review.sheets.map(upgradeReviewedSheet) });

const upgradeFight = ({ called, foes, ...fight }) => ({
  ...fight,
  namedCombatants: called,
  foeIds: foes.map(({ id }) => id),
});

/** Maps each setting id in the fixtures to its version 3 id and, if its data changes, a function. */
const SETTING_UPGRADES = {
  awake: ['wakeLock'],
  backup: ['lastBackupAt'],
  buzz: ['vibration'],
  edited: ['editedIds'],
  fight: ['fight', upgradeFight],
  'level-up-zoe0000001': ['levelDraft:zoe0000001', upgradeLevelDraft],
  open: ['lastOpenId'],
  party: ['partyIds'],
  paste: ['pasteDraft'],
  psychics: ['psionicSaveAnsweredIds'],
  review: ['reviewDraft', upgradeReview],
  tableRules: ['tableRules', upgradeRules],
};

export function upgradeSettingRecord(record) {
  const [id, upgradeData = (data) => data] = SETTING_UPGRADES[record.id];
  return { ...record, id, version: 3, data: upgradeData(record.data) };
}

/** Returns a record for each foe of the fight in `settings`, with the envelope of the fight. */
export function listFoeRecords(settings) {
  const fight = settings.find(({ id }) => id === 'fight');
  const records = fight?.data.foes.map((data) => ({ ...fight, id: data.id, data }));
  return upgradeRecords(records ?? [], upgradeCharacter);
}

/** Returns what `parseBackup` should give for the version 2 `backup`. */
export const upgradeBackup = (backup) => ({
  savedAt: backup.savedAt,
  characters: upgradeRecords(backup.characters, upgradeCharacter),
  foes: listFoeRecords(backup.settings),
  tasks: upgradeRecords(backup.tasks, upgradeTask),
  settings: backup.settings.map(upgradeSettingRecord),
  log: backup.log.map(upgradeLogEntry),
  unreadable: backup.unreadable,
  damaged: [],
});
