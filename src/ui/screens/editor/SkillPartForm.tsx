import type { Character } from '../../../core/character/character';
import type { Skill, SkillPart } from '../../../core/character/skill';
import { buildSkillCheck } from '../../../core/rating/checks';
import { formatSigned } from '../../../core/rating/term';
import { computeBookRating, computeSheetRemainder } from '../../../core/rules/by-the-book';
import { isRolledIndividually } from '../../../core/rules/skill-categories';
import { formatCheckTarget } from '../../components/result/summary';
import { NumberField, OptionalNumberField, TextField } from '../../controls/Fields';
import { Disclosure, RemoveButton } from '../../controls/Lists';

type Props = {
  character: Character;
  skill: Skill;
  part: SkillPart;
  onChange: (part: SkillPart) => void;
  onTotalChange: (total: number | null) => void;
  onRemove: () => void;
};

export function SkillPartForm({
  character,
  skill,
  part,
  onChange,
  onTotalChange,
  onRemove,
}: Props) {
  const sheetRemainder = computeSheetRemainder(character, skill, part);
  const check =
    isRolledIndividually(character, skill) &&
    buildSkillCheck(character, { kind: 'skill', id: part.id });
  const isNameTaken = (name: string) =>
    skill.parts.some((other) => other !== part && other.name === name);
  return (
    <div class="panel stack">
      <div class="row">
        <b class="grow">
          {part.name || 'Rating'} {computeBookRating(character, skill, part)}%
          {sheetRemainder !== 0 && <small>{formatSigned(sheetRemainder)} from your sheet</small>}
          {check && <small>On its button: {formatCheckTarget(check)}</small>}
        </b>
        <RemoveButton name={part.name || 'the percentage'} onClick={onRemove} />
      </div>
      <div class="pairs">
        <OptionalNumberField
          label="Total on your sheet"
          min={0}
          placeholder="computed"
          value={part.total}
          onChange={onTotalChange}
        />
        {skill.parts.length > 1 && (
          <TextField
            label="Its name"
            commitOnBlur
            value={part.name}
            validate={(name) => (isNameTaken(name.trim()) ? 'Another has that name.' : undefined)}
            onChange={(name) => onChange({ ...part, name: name.trim() })}
          />
        )}
      </div>
      <Disclosure title="Base, gain and bonus" detail={`${part.base}% +${part.gain} a level`}>
        <div class="fields">
          <NumberField
            label="Base"
            min={0}
            value={part.base}
            onChange={(base) => onChange({ ...part, base })}
          />
          <NumberField
            label="Gain"
            min={0}
            max={99}
            value={part.gain}
            onChange={(gain) => onChange({ ...part, gain })}
          />
          <NumberField
            label="Other bonus"
            value={part.bonus}
            onChange={(bonus) => onChange({ ...part, bonus })}
          />
        </div>
      </Disclosure>
    </div>
  );
}
