import type { ComponentChildren } from 'preact';
import { offlineStatus } from '../../../platform/offline-status';
import { findStep } from '../../../state/history';
import { getSetting } from '../../../store/workspace';
import { app } from '../../app';
import { ResultCard } from '../../components/result/ResultCard';
import type { RollSummary } from '../../components/result/summary';
import { Toast } from '../../components/Toast';
import { HistoryButtons } from '../../components/UndoButtons';
import { Button } from '../../controls/Button';
import { D10_ICON_PATH, Icon } from '../../controls/Icon';
import { openScreen } from '../../navigation';
import { isFirstRun } from '../../session';
import { ImportForm } from './ImportForm';
import './welcome.css';

const DEMO_RATINGS = { Prowl: 63, Climbing: 79, 'First Aid': 70, 'Pick Locks': 45 };
const DEMO_SUMMARY: RollSummary = {
  name: 'Prowl',
  suffix: '',
  die: '58',
  shape: 'd10',
  verdict: '5 successes',
  mark: 'tick',
  tone: 'good',
  detail: 'needed 63 or less',
  track: { from: '0%', to: '63%', marker: '57.5%' },
  sentence: '',
};

/** A non-interactive miniature of the roll screen. */
const RollScreenPreview = () => (
  <div class="picture" role="img" aria-label="A tap on Prowl 63% rolls 58: 5 successes.">
    {Object.entries(DEMO_RATINGS).map(([name, rating]) => (
      <span key={name} style={{ '--share': `${rating}%` }}>
        {name} <b>{rating}%</b>
      </span>
    ))}
    <ResultCard summary={DEMO_SUMMARY} />
  </div>
);

export function WelcomeScreen({ banners }: { banners: ComponentChildren }) {
  return (
    <main class="welcome stack">
      <div class="row">
        <h1 class="row grow">
          <Icon path={D10_ICON_PATH} /> Tens
        </h1>
        {(findStep(app, 'undo') ?? findStep(app, 'redo')) && <HistoryButtons />}
        <Button class="plain" onClick={() => openScreen('menu')}>
          Menu
        </Button>
      </div>
      <p>Type or paste your Palladium character. Then every roll is one tap, even offline.</p>
      <RollScreenPreview />
      {banners}
      {!isFirstRun.value && !banners && <p>Looking for your characters…</p>}
      <Toast />
      <ImportForm />
      <Button class="plain" onClick={() => openScreen('rules')}>
        {getSetting(app.store, 'tableRules') ? 'See' : 'Set'} the table’s rules
      </Button>
      <Button class="plain" onClick={() => openScreen('party')}>
        Run a fight as the GM
      </Button>
      {offlineStatus.value === 'ready' && <small>Ready offline</small>}
    </main>
  );
}
