import { isEqual } from 'es-toolkit';
import { useMemo, useState } from 'preact/hooks';
import { withProposedPicks } from '../../../core/advancement/pick-proposal';
import { ensureRules } from '../../../core/advancement/table-rules';
import { type Character, getCharacterName } from '../../../core/character/character';
import { findPreset, PRESETS } from '../../../core/rules/presets';
import { createRulesHandle, type RulesHandle } from '../../../state/table-rules';
import { app } from '../../app';
import { Button } from '../../controls/Button';
import { Select } from '../../controls/Choices';
import { Dialog } from '../../controls/Dialog';
import { useIncrementalCount } from '../../controls/incremental-render';
import { Disclosure } from '../../controls/Lists';
import { openScreen, type ScreenProps } from '../../navigation';
import { ComparisonTable } from './ComparisonTable';
import { getSample } from './example-sample';
import { RulesNotice } from './RulesNotice';
import { formatRulesName } from './rules-name';

/** A larger group starts with every member but the first collapsed. */
const MAX_EXPANDED_MEMBERS = 8;

type Preset = (typeof PRESETS)[keyof typeof PRESETS];

function MemberTable({ member, rulesHandle }: { member: Character; rulesHandle: RulesHandle }) {
  const { rules, acceptsPicks } = rulesHandle;
  const character = useMemo(() => {
    const ruled = ensureRules(member, rules);
    return acceptsPicks ? withProposedPicks(ruled) : ruled;
  }, [member, rules]);
  return <ComparisonTable character={character} rulesHandle={rulesHandle} />;
}

function MemberTables({ rulesHandle }: { rulesHandle: RulesHandle }) {
  const { members, rules } = rulesHandle;
  const visibleCount = useIncrementalCount(
    1,
    members.length > MAX_EXPANDED_MEMBERS ? 30 : 1,
    members.length,
  );
  const characters = members.length
    ? members.slice(0, visibleCount).map(({ character }) => character)
    : [getSample(rules)];
  return characters.map(
    (character, index) =>
      character && (
        <Disclosure
          key={character.id}
          title={getCharacterName(character) + (members.length ? '' : ', the sample')}
          detail={
            rulesHandle.update && !isEqual(character.rules, rules)
              ? `Uses other rules now: ${formatRulesName(character.rules)}`
              : undefined
          }
          isInitiallyOpen={!index || members.length <= MAX_EXPANDED_MEMBERS}
        >
          <MemberTable member={character} rulesHandle={rulesHandle} />
        </Disclosure>
      ),
  );
}

export function ComparisonDialog({ subject, rulesHandle }: ScreenProps['comparison']) {
  const handle = useMemo(
    () => rulesHandle ?? createRulesHandle(app, subject ? 'character' : 'everyone', subject),
    [],
  );
  const { rules, members, update } = handle;
  const [chosenPreset, setChosenPreset] = useState<Preset>();
  const currentPreset = findPreset(rules.enabled);
  const preset = chosenPreset === currentPreset ? undefined : chosenPreset;
  const previewHandle = useMemo(
    (): RulesHandle | undefined =>
      preset && { rules: { ...rules, enabled: preset.enabled }, members },
    [preset, rules, members],
  );
  const footer = update && (
    <>
      {!rulesHandle && (
        <Button onClick={() => openScreen('rules', { subject, scope: 'character' })}>Rules</Button>
      )}
      {preset && (
        <Button class="primary" onClick={() => update({ enabled: preset.enabled })}>
          Use these rules
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title="Compare with my sheet"
      isTall
      footer={(!rulesHandle || preset) && footer}
      notice={update && !preset && <RulesNotice handle={handle} />}
    >
      {update && (
        <Select
          label="Rules to compare"
          options={[
            undefined,
            ...Object.values(PRESETS).filter(
              (other) => other !== currentPreset && other.enabled.length,
            ),
          ]}
          getLabel={(option) =>
            option ? `Try ${option.name}` : `${formatRulesName(rules)}, in use`
          }
          value={preset}
          onChange={setChosenPreset}
        />
      )}
      <MemberTables rulesHandle={previewHandle ?? handle} />
    </Dialog>
  );
}
