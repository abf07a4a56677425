import { createLazyComponent, type LazyComponent } from '../components/lazy';
import type { ScreenName, ScreenProps } from '../navigation';

// The registry of screens. Each is imported on first use.

export const DIALOG_SCREENS: { [Name in ScreenName]: LazyComponent<ScreenProps[Name]> } = {
  addCharacter: createLazyComponent(
    async () => (await import('../screens/import/AddCharacterDialog')).AddCharacterDialog,
  ),
  addEffect: createLazyComponent(
    async () => (await import('../screens/effects/AddEffectDialog')).AddEffectDialog,
  ),
  allRoll: createLazyComponent(
    async () => (await import('../screens/party/GroupRollDialog')).GroupRollDialog,
  ),
  arrival: createLazyComponent(
    async () => (await import('../screens/characters/LinkConflictDialog')).LinkConflictDialog,
  ),
  backup: createLazyComponent(
    async () => (await import('../screens/backup/BackupDialog')).BackupDialog,
  ),
  breakdown: createLazyComponent(
    async () => (await import('../screens/log/BreakdownDialog')).BreakdownDialog,
  ),
  categories: createLazyComponent(
    async () => (await import('../screens/categories/CategoryBuilderDialog')).CategoryBuilderDialog,
  ),
  characters: createLazyComponent(
    async () => (await import('../screens/characters/CharactersDialog')).CharactersDialog,
  ),
  combatOptions: createLazyComponent(
    async () => (await import('../screens/combat/CombatOptionsDialog')).CombatOptionsDialog,
  ),
  combatSetup: createLazyComponent(
    async () => (await import('../screens/gear/CombatSetupDialog')).CombatSetupDialog,
  ),
  comparison: createLazyComponent(
    async () => (await import('../screens/rules/ComparisonDialog')).ComparisonDialog,
  ),
  contest: createLazyComponent(
    async () => (await import('../screens/contest/ContestDialog')).ContestDialog,
  ),
  damagedRecord: createLazyComponent(
    async () => (await import('../screens/characters/DamagedRecordDialog')).DamagedRecordDialog,
  ),
  defend: createLazyComponent(
    async () => (await import('../screens/exchange/DefendDialog')).DefendDialog,
  ),
  diceTray: createLazyComponent(
    async () => (await import('../screens/combat/DiceTrayDialog')).DiceTrayDialog,
  ),
  editor: createLazyComponent(
    async () => (await import('../screens/editor/EditorDialog')).EditorDialog,
  ),
  effect: createLazyComponent(
    async () => (await import('../screens/effects/EffectDialog')).EffectDialog,
  ),
  exchangeOptions: createLazyComponent(
    async () => (await import('../screens/exchange/ExchangeOptionsDialog')).ExchangeOptionsDialog,
  ),
  gear: createLazyComponent(async () => (await import('../screens/gear/GearEditor')).GearEditor),
  help: createLazyComponent(async () => (await import('../screens/menu/HelpDialog')).HelpDialog),
  install: createLazyComponent(
    async () => (await import('../screens/install/InstallDialog')).InstallDialog,
  ),
  keypad: createLazyComponent(
    async () => (await import('../screens/combat/KeypadDialog')).KeypadDialog,
  ),
  levelUp: createLazyComponent(
    async () => (await import('../screens/level-up/LevelUpDialog')).LevelUpDialog,
  ),
  menu: createLazyComponent(async () => (await import('../screens/menu/MenuDialog')).MenuDialog),
  missingTotal: createLazyComponent(
    async () => (await import('../screens/editor/MissingTotalDialog')).MissingTotalDialog,
  ),
  offeredRules: createLazyComponent(
    async () => (await import('../screens/rules/ApplyRulesDialog')).ApplyRulesDialog,
  ),
  options: createLazyComponent(
    async () => (await import('../screens/options/RollOptionsDialog')).RollOptionsDialog,
  ),
  party: createLazyComponent(
    async () => (await import('../screens/party/PartyMembersDialog')).PartyMembersDialog,
  ),
  proficiencies: createLazyComponent(
    async () => (await import('../screens/combat/ProficienciesDialog')).ProficienciesDialog,
  ),
  rest: createLazyComponent(async () => (await import('../screens/combat/RestDialog')).RestDialog),
  restore: createLazyComponent(
    async () => (await import('../screens/backup/RestoreDialog')).RestoreDialog,
  ),
  review: createLazyComponent(
    async () => (await import('../screens/import/ReviewDialog')).ReviewDialog,
  ),
  rulePage: createLazyComponent(
    async () => (await import('../screens/rules/RulePageDialog')).RulePageDialog,
  ),
  rules: createLazyComponent(
    async () => (await import('../screens/rules/RulesDialog')).RulesDialog,
  ),
  scan: createLazyComponent(async () => (await import('../screens/scan/ScanDialog')).ScanDialog),
  share: createLazyComponent(
    async () => (await import('../screens/share/ShareDialog')).ShareDialog,
  ),
  sheet: createLazyComponent(
    async () => (await import('../screens/sheet/SheetDialog')).SheetDialog,
  ),
  skill: createLazyComponent(
    async () => (await import('../screens/editor/SkillEditorDialog')).SkillEditorDialog,
  ),
  skillPicker: createLazyComponent(
    async () => (await import('../screens/editor/SkillPickerDialog')).SkillPickerDialog,
  ),

  tasks: createLazyComponent(
    async () => (await import('../screens/tasks/TasksDialog')).TasksDialog,
  ),
};

export const Found = createLazyComponent(
  async () => (await import('../screens/search/SearchResults')).SearchResults,
);
export const ExchangeBar = createLazyComponent(
  async () => (await import('../screens/exchange/ExchangeBar')).ExchangeBar,
);
export const PartyTab = createLazyComponent(
  async () => (await import('../screens/party/PartyTab')).PartyTab,
);

/**
 * The dialogs that need no character. Every other dialog requires a `subject` that is not deleted.
 */
export const SCREENS_WITHOUT_SUBJECT: string[] = [
  'addCharacter',
  'addEffect',
  'allRoll',
  'exchangeOptions',
  'arrival',
  'backup',
  'breakdown',
  'characters',
  'damagedRecord',
  'help',
  'install',
  'menu',
  'offeredRules',
  'party',
  'restore',
  'review',
  'scan',
  'skillPicker',
  'comparison',
  'rulePage',
  'rules',
] satisfies ScreenName[];
