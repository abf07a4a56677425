// The views that need storage. They load after the first paint, and `App` renders them from then on.

import '../components/error-notice.css';
import '../components/result/highlights.css';

export { RedoPanel, UndoButton } from '../components/UndoButtons';
export { CombatTab } from '../screens/combat/CombatTab';
export { LogTab } from '../screens/log/LogTab';
export { AgainstButton } from '../screens/roll/AgainstButton';
export { BelowSkills } from '../screens/skills/BelowSkills';
export { Banners } from './Banners';
export { DialogHost } from './DialogHost';
export { ExchangeHost } from './ExchangeHost';
export { PartyPane as PartyTab } from './PartyPane';
export { Found } from './screens';
