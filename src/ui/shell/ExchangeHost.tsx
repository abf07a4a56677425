import { getSetting } from '../../store/workspace';
import { app } from '../app';
import { ExchangeBar } from './screens';

/** Loads the exchange's buttons only once there is an exchange. */
export const ExchangeHost = () =>
  [app.store, app.previewStore.value].some((store) => store && getSetting(store, 'exchange')) ? (
    <ExchangeBar />
  ) : null;
