import { readFileSync } from 'node:fs';
import { shuffle } from 'es-toolkit';

const CATALOG_URL = new URL('../../src/catalog/skills.txt', import.meta.url);

const getRandomInteger = (min, max) => min + Math.floor(Math.random() * (max - min + 1));
const generateSkillName = () =>
  `Z${Array.from({ length: 8 }, () => 'aeioukmnrtv'[getRandomInteger(0, 10)]).join('')}`;

/** Returns a sheet with `skillCount` skills, random on each run so that no code is tuned to it. */
export function generateSheetText(skillCount) {
  const catalogNames = readFileSync(CATALOG_URL, 'utf8')
    .split('\n')
    .map((line) => line.split('|'))
    .filter(([name, rating]) => /^\d+\+\d+/.test(rating) && !/^(Language|Literacy)|,/.test(name))
    .map(([name]) => name);
  // Custom skill names follow once the catalog names are exhausted.
  const names = [
    ...shuffle(catalogNames),
    ...Array.from({ length: skillCount }, generateSkillName),
  ];
  return [
    'Marlow',
    `Level ${getRandomInteger(3, 9)}`,
    ['IQ', 'ME', 'MA', 'PS', 'PP', 'PE', 'PB', 'Spd']
      .map((name) => `${name} ${getRandomInteger(8, 20)}`)
      .join(' '),
    'Hit Points 30, S.D.C. 45, 4 attacks, Initiative +2, Strike +3, Parry +4, Dodge +4, Save vs Magic +1',
    ...names.slice(0, skillCount - 1).map((name) => `${name} ${getRandomInteger(30, 95)}%`),
    'W.P. Knife',
    'Weapons: Knife (1D6)',
  ].join('\n');
}
