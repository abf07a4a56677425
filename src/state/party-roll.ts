import { applyTableRules } from '../core/advancement/table-rules';
import type { Character } from '../core/character/character';
import type { RollOption } from '../core/character/roll-request';
import type { Skill } from '../core/character/skill';
import { STANDARD_MOVES } from '../core/character/standard-moves';
import { buildPartyRoll } from '../core/roll/party-roll';
import { getSetting } from '../store/workspace';
import type { App } from './app';

/** Until the table has rules of its own, those of the active character stand in. */
export const getGmRules = (app: App) =>
  getSetting(app.store, 'tableRules') ?? app.activeCharacter.value?.rules;

export const withGmRules = (app: App, members: Character[]) =>
  applyTableRules(members, getGmRules(app));

/** `getMembers` is called again for each roll. */
export function createPartyAction(
  app: App,
  getMembers: () => Character[],
  option: RollOption,
  skills: readonly Skill[] = [],
) {
  const buildRoll = () =>
    buildPartyRoll(withGmRules(app, getMembers()), option, { skills, moves: STANDARD_MOVES });
  return {
    roller: { id: app.activeCharacter.value?.id ?? '', name: 'GM' },
    listUnableMembers: () => buildRoll().unable,
    buildSpec() {
      const { spec } = buildRoll();
      return spec.checks.length ? spec : undefined;
    },
  };
}
