import { useEffect, useState } from 'preact/hooks';
import { type Character, getCharacterName } from '../../../core/character/character';
import { getActiveCounters } from '../../../core/combat/counters';
import { MAX_FOES } from '../../../core/fight/fight';
import { findById } from '../../../core/id';
import { formatSigned } from '../../../core/rating/term';
import { ok, type Result } from '../../../core/result';
import type { AppError } from '../../../state/app-error';
import { addFoes, addNameOnlyRow } from '../../../state/fight';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { SegmentedControl, Select } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { closeAllDialogs } from '../../controls/dialog-stack';
import { OptionalNumberField, TextField } from '../../controls/Fields';
import { ListItem } from '../../controls/Lists';
import { Stepper } from '../../controls/Stepper';
import { formatError } from '../../error-messages';
import { selectTab } from '../../session';

const SOURCES = ['statBlock', 'saved', 'name'] as const;
const SOURCE_CAPTIONS = { statBlock: 'Stat block', saved: 'Saved', name: 'Only a name' };

/**
 * Parses `text` without the review screen, so ambiguous text sets no field and stays in the foe's
 * notes.
 */
async function parseFoes(text: string): Promise<Result<Character[], AppError>> {
  const [{ parseInWorker }, { buildCharacter }] = await Promise.all([
    import('../../../import/parse-client'),
    import('../../../import/builder/build-character'),
  ]);
  const parseResult = await parseInWorker(text);
  if (!parseResult.ok) return parseResult;
  const foes: Character[] = [];
  for (const buildResult of parseResult.value.map((parsedSheet) => buildCharacter(parsedSheet))) {
    if (!buildResult.ok) return buildResult;
    foes.push(buildResult.value);
  }
  return ok(foes);
}

const formatFoeSummary = (foe: Character) =>
  [
    ...getActiveCounters(foe).map(({ name, max }) => `${name} ${max}`),
    ...foe.moves
      .filter(({ bonus }) => bonus)
      .map(({ name, bonus }) => `${name} ${formatSigned(bonus)}`),
    ...foe.weapons.map(({ name, damage }) => `${name} ${damage}`),
  ].join(' · ');

export function AddFoesDialog() {
  const [source, setSource] = useState<(typeof SOURCES)[number]>('statBlock');
  const [text, setText] = useState('');
  const [lastParse, setLastParse] = useState<{
    text: string;
    foes: Result<Character[], AppError>;
  }>();
  const [savedId, setSavedId] = useState(app.savedCharacters.value[0]?.id ?? '');
  const [copyCount, setCopyCount] = useState(1);
  const [name, setName] = useState('');
  const [initiative, setInitiative] = useState<number | null>(null);

  useEffect(() => {
    let isLatest = true;
    if (text.trim()) parseFoes(text).then((foes) => isLatest && setLastParse({ text, foes }));
    return () => {
      isLatest = false;
    };
  }, [text]);

  const parsedFoes =
    source === 'statBlock' && lastParse?.text === text ? lastParse.foes : undefined;
  const savedTemplate = source === 'saved' && findById(app.savedCharacters.value, savedId);
  const templates = savedTemplate ? [savedTemplate] : parsedFoes?.ok ? parsedFoes.value : [];
  const isNameOnly = source === 'name';

  function handleAdd() {
    if (isNameOnly) addNameOnlyRow(app, name.trim(), initiative);
    else if (!addFoes(app, templates, copyCount)) return;
    closeAllDialogs();
    selectTab('party');
  }

  const footer = (
    <Button
      class="primary"
      disabled={isNameOnly ? !name.trim() : !templates.length}
      onClick={handleAdd}
    >
      Add
    </Button>
  );
  return (
    <Dialog title="Add foes" isTall footer={footer}>
      <SegmentedControl
        label="From"
        options={SOURCES}
        getLabel={(option) => SOURCE_CAPTIONS[option]}
        value={source}
        onChange={setSource}
      />
      {source === 'statBlock' && (
        <textarea
          aria-label="Stat block"
          rows={6}
          placeholder={'Grunt\nHit points 24, 4 attacks\nArmour: 80 M.D.C.\nLaser rifle 2D6 M.D.'}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      )}
      {parsedFoes && !parsedFoes.ok && <p role="alert">{formatError(parsedFoes.error)}</p>}
      {source === 'saved' && (
        <Select
          label="Character"
          options={app.savedCharacters.value.map(({ id }) => id)}
          value={savedId}
          getLabel={(id) => findById(app.savedCharacters.value, id)?.name || 'Unnamed'}
          onChange={setSavedId}
        />
      )}
      {isNameOnly ? (
        <div class="pairs">
          <TextField label="Name" value={name} onChange={setName} />
          <OptionalNumberField label="Initiative" value={initiative} onChange={setInitiative} />
        </div>
      ) : (
        <div class="list">
          <Stepper
            title="How many"
            value={copyCount}
            min={1}
            canIncrement={copyCount < MAX_FOES}
            onChange={setCopyCount}
          />
          {templates.map((foe, index) => (
            <ListItem key={index} title={getCharacterName(foe)} detail={formatFoeSummary(foe)} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
