import { PaneBanner } from './Banners';
import { PartyTab } from './screens';

export const PartyPane = () => <PartyTab banner={<PaneBanner />} />;
