import type { Character, Rules } from '../core/character/character';
import type { GearListName } from '../core/character/gear';
import type { RollOption, RollRequest } from '../core/character/roll-request';
import type { Skill } from '../core/character/skill';
import type { ContestStart } from '../core/roll/contest-start';
import type { LogEntry } from '../core/roll/log-entry';
import type { SwitchId } from '../core/rules/switches';
import type { Backup } from '../formats/backup/backup';
import type { ParsedSheet } from '../import/parsed-sheet';
import type { CharacterHandle } from '../state/editing';
import type { RulesHandle, RulesScope } from '../state/table-rules';
import type { RecordKey } from '../storage/records';
import { dialogLayers, pushDialogLayer } from './controls/dialog-stack';
import { dismissNotice, isChoosingOptions } from './session';

/** The props of each dialog that can be opened by name. `shell/screens.ts` loads the components. */
export type ScreenProps = {
  addCharacter: object;
  addEffect: { subjects: CharacterHandle[] };
  allRoll: object;
  /** `onResolved` closes the dialog. By default it closes all of them. */
  arrival: { local: Character; linked: Character; onResolved?: () => void };

  backup: object;
  breakdown: { logged: LogEntry };
  categories: WithSubject;
  characters: object;
  combatOptions: WithSubject<{ request: RollRequest }>;
  combatSetup: WithSubject;

  comparison: Partial<WithSubject> & { rulesHandle?: RulesHandle };

  contest: WithSubject<ContestStart>;

  damagedRecord: { recordKey: RecordKey };
  defend: WithSubject;
  diceTray: WithSubject;
  editor: WithSubject;
  effect: WithSubject<{ id: string }>;
  exchangeOptions: object;
  gear: WithSubject<{ list: GearListName | 'forms'; id: string }>;
  help: object;
  install: object;
  keypad: WithSubject<{ counterId: string }>;
  levelUp: WithSubject;
  menu: object;
  missingTotal: WithSubject<{ skillId: string }>;
  offeredRules: Partial<WithSubject> & { rules: Rules };
  options: WithSubject<{ button: RollOption }>;
  party: object;
  proficiencies: WithSubject;
  rest: WithSubject;
  restore: { backup: Backup };
  review: { parsedSheets: ParsedSheet[]; onSaved?: () => void };
  /** Without `rulesHandle`, this and `comparison` show the rules of `subject`. `rollLabel` names the roll to use as the example. */
  rulePage: Partial<WithSubject> & { id: SwitchId; rulesHandle?: RulesHandle; rollLabel?: string };
  rules: Partial<WithSubject> & { scope?: RulesScope };
  scan: { intoParty?: boolean };
  share: WithSubject;
  sheet: WithSubject;
  skill: WithSubject<{ skillId: string }>;
  skillPicker: {
    /** Read on each render, to mark the skills that the character already has. */
    owner: { readonly character: Character };
    onPick: (skill: Skill) => void;
    only?: (skill: Skill) => boolean;
    onOpen?: (skillId: string) => void;
  };

  tasks: WithSubject<{ initialRequest?: RollRequest; modifier?: number }>;
};

/**
 * Props of a screen about one character. The screen is replaced by a message if that character is
 * deleted.
 */
type WithSubject<ExtraProps = object> = { subject: CharacterHandle } & ExtraProps;

export type ScreenName = keyof ScreenProps;

/** `subject` defaults to the active character. */
type OpenScreenProps<Name extends ScreenName> = Omit<ScreenProps[Name], 'subject'> & {
  subject?: CharacterHandle;
  /** The text of a sheet that the screen's values were read from. It is quoted above them. */
  sourceText?: string;
};

export function openScreen<Name extends ScreenName>(
  screen: Name,
  ...[props = {} as OpenScreenProps<Name>]: object extends OpenScreenProps<Name>
    ? [OpenScreenProps<Name>?]
    : [OpenScreenProps<Name>]
) {
  // Ignore a second tap that arrives while the screen's code is loading and the button is still
  // uncovered.
  const topLayer = dialogLayers.value.at(-1);
  if (topLayer && 'screen' in topLayer && topLayer.screen === screen) return;
  isChoosingOptions.value = false;
  // A notice from the previous screen would cover the dialog's title.
  dismissNotice();
  pushDialogLayer({ screen, props });
}

export const PANE_CAPTIONS = {
  skills: 'Skills',
  combat: 'Combat',
  party: 'Party',
  log: 'Log',
  found: 'Found',
};
