import { useState } from 'preact/hooks';
import { getCharacterName } from '../../../core/character/character';
import { formatStatBlock } from '../../../formats/stat-block/format-stat-block';
import { createCharacterFile } from '../../../state/backups';
import { CopyableText } from '../../components/CopyableText';
import { FileActions } from '../../components/FileActions';
import { LinkPanel } from '../../components/LinkPanel';
import { Switch } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import type { ScreenProps } from '../../navigation';

export function ShareDialog({ subject: { character } }: ScreenProps['share']) {
  const [includesNotes, setIncludesNotes] = useState(false);
  const exportedCharacter = includesNotes ? character : { ...character, notes: '' };
  return (
    <Dialog title={`Share ${getCharacterName(character)}`} isTall>
      <p class="muted">
        The link holds the whole character and its rules. Nothing goes to a server.
      </p>
      {character.notes && (
        <div class="list">
          <Switch label="Include notes" isOn={includesNotes} onChange={setIncludesNotes} />
        </div>
      )}
      <LinkPanel
        shared={{ character, withNotes: includesNotes }}
        renderFooter={() => (
          <>
            <h3>As text, for a chat or forum</h3>
            <CopyableText
              label="Character as text"
              text={formatStatBlock(exportedCharacter)}
              rows={8}
              copyLabel="Copy text"
            />
            <h3>As a file, for Open file</h3>
            <FileActions file={createCharacterFile(exportedCharacter)} label="Download file" />
          </>
        )}
      />
    </Dialog>
  );
}
