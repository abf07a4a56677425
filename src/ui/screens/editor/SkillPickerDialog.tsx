import { upperFirst } from 'es-toolkit';
import { useState } from 'preact/hooks';
import { createFamilySkill, SKILL_FAMILIES, type SkillFamily } from '../../../catalog/catalog';
import { searchCatalog } from '../../../catalog/search';
import { createSkillFromName, findExistingSkill } from '../../../catalog/skill-line';
import type { Skill } from '../../../core/character/skill';
import { MAX_NAME_LENGTH } from '../../../core/limits';
import { Dialog } from '../../controls/Dialog';
import { IncrementalList, ListItem } from '../../controls/Lists';
import type { ScreenProps } from '../../navigation';

const MAX_FAMILY_PREFIX_LENGTH = 'Play Musical Instrument: '.length;

const formatBaseAndGain = ({ parts }: Skill) =>
  parts
    .slice(0, 2)
    .map((part) => `${part.base}% +${part.gain}`)
    .join(', ');

/**
 * Builds the skills that a name outside the catalogue could mean: a custom skill, or a member of a
 * family such as Language or Lore.
 */
function buildCustomSkills(input: string) {
  const name = upperFirst(input);
  const families = Object.keys(SKILL_FAMILIES) as SkillFamily[];
  const family = families.find((prefix) =>
    name.toLowerCase().startsWith(`${prefix.toLowerCase()}:`),
  );
  if (family) return [createFamilySkill(family, name.slice(family.length + 1).trim())];
  const customSkill = createSkillFromName(name);
  return customSkill.parts.length
    ? [customSkill, ...families.map((familyName) => createFamilySkill(familyName, name))]
    : [customSkill];
}

export function SkillPickerDialog({
  owner: holder,
  onPick,
  onOpen,
  only: filter = () => true,
}: ScreenProps['skillPicker']) {
  const [query, setQuery] = useState('');
  const trimmedQuery = query.trim();
  const catalogMatches = searchCatalog(trimmedQuery).filter(filter);
  const { character } = holder;
  const isCatalogMatch = ({ name }: Skill) =>
    catalogMatches.some((skill) => skill.name.toLowerCase() === name.toLowerCase());
  const customSkills = trimmedQuery
    ? buildCustomSkills(trimmedQuery).filter((skill) => filter(skill) && !isCatalogMatch(skill))
    : [];

  function renderSkill(skill: Skill) {
    const knownSkill = findExistingSkill(character, skill);
    return (
      <ListItem
        key={skill.key}
        title={skill.name}
        detail={[skill.categories.join(', '), formatBaseAndGain(skill)].filter(Boolean).join(' · ')}
        value={knownSkill ? `✓ ${onOpen ? 'Edit' : 'Known'}` : 'Add'}
        onClick={() => (knownSkill ? onOpen?.(knownSkill.id) : onPick(skill))}
      />
    );
  }

  return (
    <Dialog title="Add a skill" isTall>
      <input
        type="search"
        aria-label="Search skills"
        placeholder="Search, or type your own"
        maxLength={MAX_NAME_LENGTH - MAX_FAMILY_PREFIX_LENGTH}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <IncrementalList key={trimmedQuery} rows={catalogMatches}>
        {renderSkill}
      </IncrementalList>
      {customSkills.length > 0 && <h3>Your own</h3>}
      <div class="list">{customSkills.map(renderSkill)}</div>
    </Dialog>
  );
}
