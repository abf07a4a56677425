import { expect, test } from 'vitest';
import { computePartId, formatPartLabel } from '../../src/core/character/skill';
import { hashNameToId } from '../../src/core/id';

test('a part name that repeats the skill name is omitted from the label, but not from the id', () => {
  const skill = { name: 'Horsemanship: General' };
  expect(formatPartLabel(skill, { name: 'general' })).toBe(skill.name);
  expect(formatPartLabel(skill, { name: 'stunts' })).toBe(`${skill.name}: stunts`);
  expect(computePartId(skill, { name: 'general' })).toBe(hashNameToId(`${skill.name}: general`));
});
