import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../core/character/attribute';
import { type Character, getCharacterName } from '../../../core/character/character';
import type { RollOption } from '../../../core/character/roll-request';
import { getRollParameters } from '../../../core/rating/roll-parameters';
import { type Task, withWorkerRequest } from '../../../core/roll/task';
import { toTaskRequest } from '../../../core/roll/task-rolls';
import { Select } from '../../controls/Choices';

type Props = {
  task: Task;
  /** Undefined if the worker was deleted. */
  worker?: Character;
  candidates: Character[];
  rolls: RollOption[];
  chosen?: RollOption;
  onChange: (task: Task) => void;
};

/** Who makes the next check, with which roll and, where the rules use one, with which attribute. */
export function TaskWorkerFields({ task, worker, candidates, rolls, chosen, onChange }: Props) {
  const attribute =
    worker && chosen && getRollParameters(worker, toTaskRequest(chosen.request)).attribute;
  return (
    <>
      <Select
        label="Who"
        options={worker ? candidates : [undefined, ...candidates]}
        getLabel={(candidate) => (candidate ? getCharacterName(candidate) : 'Choose…')}
        value={candidates.find(({ id }) => id === worker?.id)}
        onChange={(candidate) => candidate && onChange({ ...task, characterId: candidate.id })}
      />
      {worker && (
        <Select
          label="With"
          options={chosen ? rolls : [undefined, ...rolls]}
          getLabel={(option) => option?.label ?? 'Choose…'}
          value={chosen}
          onChange={(option) => option && onChange(withWorkerRequest(task, option.request))}
        />
      )}
      {attribute && (
        <Select
          label="Attribute"
          options={ATTRIBUTES}
          getLabel={(option) => ATTRIBUTE_NAMES[option]}
          value={attribute}
          onChange={(attribute) =>
            onChange(withWorkerRequest(task, { ...chosen.request, attribute }))
          }
        />
      )}
    </>
  );
}
