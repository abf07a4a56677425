import { type ComponentChildren, Fragment } from 'preact';
import { STANDARD_COUNTERS } from '../../../catalog/standard-gear';
import type { GearListName } from '../../../core/character/gear';
import type { GearItem } from '../../../core/character/gear-edits';
import { getGear } from '../../../core/character/gear-owners';
import { STANDARD_MOVES } from '../../../core/character/standard-moves';
import { findById, hashNameToId } from '../../../core/id';
import { openDialog } from '../../controls/dialog-stack';
import { Disclosure, ListItem } from '../../controls/Lists';
import { GearItemEditor } from './GearItemEditor';
import { GearQuickAdd } from './GearQuickAdd';
import { formatGearSummary, type GearOwner } from './gear-owner';
import { StandardGearTile } from './StandardGearTile';
import '../../components/character-form.css';
import './gear.css';

// Excludes armour, which needs a kind, and ammunition, which needs a weapon.
const TILE_COUNTERS = STANDARD_COUNTERS.filter(
  ({ id, kind }) => kind !== 'ammo' && id !== hashNameToId('Armour'),
);
const hasTile = ({ id }: GearItem) => !!findById([...STANDARD_MOVES, ...TILE_COUNTERS], id);

/**
 * Lists all gear of a character or form. `children` are extra tiles, rendered after the move tiles.
 */
export function GearSections({ children, ...owner }: GearOwner & { children: ComponentChildren }) {
  const gear = getGear(owner.subject.character, owner.formId);
  const renderTiles = (list: GearListName, templates: GearItem[]) =>
    templates.map((template) => (
      <StandardGearTile key={template.id} {...owner} list={list} template={template} />
    ));
  const renderMoveTiles = (moveKind: string) =>
    renderTiles(
      'moves',
      STANDARD_MOVES.filter(({ kind }) => kind === moveKind),
    );
  const renderRows = (lists: GearListName[], predicate = (_: GearItem) => true) =>
    lists.flatMap((list) =>
      (gear[list] as GearItem[])
        .filter(predicate)
        .map((item) => (
          <ListItem
            key={list + item.id}
            title={item.name}
            detail={formatGearSummary(owner, item)}
            onClick={() => openDialog(<GearItemEditor {...owner} list={list} id={item.id} />)}
          />
        )),
    );
  const isWeaponAmmo = ({ id }: GearItem) => gear.weapons.some(({ ammoId }) => ammoId === id);
  const sections = {
    Weapons: renderRows(['weapons']),
    Powers: renderRows(['powers']),
    'Your own': [
      ...renderRows(['counters', 'moves'], (item) => !hasTile(item) && !isWeaponAmmo(item)),
      ...renderRows(['chances']),
    ],
  };
  const tileDetailRows = renderRows(
    ['counters', 'moves'],
    (item) => hasTile(item) || isWeaponAmmo(item),
  );
  return (
    <>
      <GearQuickAdd {...owner} />
      <div class="field-tiles gear-tiles">{renderTiles('counters', TILE_COUNTERS)}</div>
      <h3>Moves</h3>
      <div class="field-tiles gear-tiles">
        {renderMoveTiles('move')}
        {children}
      </div>
      <h3>Bonuses to save</h3>
      <p class="muted">Type only your bonus to the die. The usual target numbers are filled in.</p>
      <div class="field-tiles gear-tiles">{renderMoveTiles('save')}</div>
      {tileDetailRows.length > 0 && (
        <Disclosure title="Criticals, numbers to meet, names">
          <div class="list">{tileDetailRows}</div>
        </Disclosure>
      )}
      {Object.entries(sections).map(
        ([title, sectionRows]) =>
          sectionRows.length > 0 && (
            <Fragment key={title}>
              <h3>{title}</h3>
              <div class="list">{sectionRows}</div>
            </Fragment>
          ),
      )}
    </>
  );
}
