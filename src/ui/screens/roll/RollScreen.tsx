import type { ComponentChildren } from 'preact';
import type { Character } from '../../../core/character/character';
import { Toast } from '../../components/Toast';
import { Button } from '../../controls/Button';
import { isPreview } from '../../session';
import { type DeferredControls, Dock } from './Dock';
import { RollHeader } from './RollHeader';
import './roll.css';

const handleSavePreview = async () => {
  const [{ savePreviewedCharacter }, { app }] = await Promise.all([
    import('../../../state/linked-characters'),
    import('../../app'),
  ]);
  await savePreviewedCharacter(app);
};

type Props = {
  /** Undefined for a GM who has only a party. */
  character?: Character;
  banners: ComponentChildren;
  children: ComponentChildren;
} & DeferredControls;

/** The main layout: the header, the active tab as `children`, and the dock. */
export const RollScreen = ({ character, banners, children, ...deferredControls }: Props) => (
  <div class="roller">
    <RollHeader character={character} />
    <main>{children}</main>
    <Dock {...deferredControls}>
      {isPreview.value && (
        <div class="toast">
          <p>From a link. Not saved here yet.</p>
          <Button class="primary" onClick={handleSavePreview}>
            Save character
          </Button>
        </div>
      )}
      {banners}
    </Dock>
    <Toast />
  </div>
);
