import * as fc from 'fast-check';

// Generates a random sheet and its `expectedValues`: the accessible names that a correct import
// displays.

const NAMES = [
  'Mara Quill',
  'Tobin Ashgrove',
  'Odile Varga',
  'Kestrel',
  'Bram Okoro',
  'Yun Halloway',
];
export const PLAYER = { name: 'Perpetua Example', handle: 'pexample_77' };
const ATTRIBUTES = ['I.Q.', 'M.E.', 'M.A.', 'P.S.', 'P.P.', 'P.E.', 'P.B.', 'Spd'];
const SKILLS =
  `Prowl, Pick Locks, Pick Pockets, Swimming, Cook, First Aid, Land Navigation, Research,
  Wilderness Survival, Detect Ambush, Camouflage, Radio: Basic, Computer Operation, Streetwise, Biology,
  Chemistry, Demolitions, Fishing, Palming, Photography, Weapon Systems, Basic Electronics, Disguise,
  Language: Spanish, Literacy: Euro, Lore: D-Bee, Escape Artist, Forgery, Carpentry`.split(/,\s+/);
const COUNTER_LABELS = {
  'Hit points': ['Hit Points', 'HP', 'H.P.'],
  'S.D.C.': ['S.D.C.', 'SDC'],
  'P.P.E.': ['P.P.E.', 'PPE'],
  'I.S.P.': ['I.S.P.', 'ISP'],
};
const MOVES = [
  'Initiative',
  'Strike',
  'Parry',
  'Dodge',
  'Roll with impact',
  'Pull punch',
  'Disarm',
];
const SAVES = ['Magic', 'Psionics', 'Horror Factor', 'Insanity', 'Possession'];
const GUNS = ['NG-57 Ion Blaster', 'Laser Rifle', 'KX-44 Pulse Pistol', 'C-18 Laser Pistol'];
const SPELLS = ['Globe of Daylight', 'Blinding Flash', 'Cloud of Smoke', 'Chameleon', 'Befuddle'];
const REMARKS = [
  ' (+5%)',
  ' (+4% per level)',
  ' (O.C.C.)',
  ' (taken at level 1)',
  ' - rarely used',
];
/** Lines that the parser must ignore. Each # is replaced by a random number. */
const DISTRACTOR_LINES = [
  'Age: #',
  'Height: 5 ft 9 in, Weight: 1# lbs',
  'Next level at #,000 XP',
  'She left home at # and walked # miles to the coast.',
  'Owes a fence # credits, at #% interest.',
  'About #% of the village died that winter.',
  'The old wound aches for 2D6 minutes after rain.',
  'Equipment: # feet of rope, 2 canteens, # days of rations',
  'He once had to dodge # angry farmers.',
  'Last updated in session #',
];

function createRandom(numbers) {
  let index = 0;
  const getRandomInt = (min, max) => min + (numbers[index++ % numbers.length] % (max - min + 1));
  const pickOne = (items) => items[getRandomInt(0, items.length - 1)];
  const shuffle = (items) =>
    items
      .map((item) => [getRandomInt(0, 999), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  return {
    getRandomInt,
    pickOne,
    shuffle,
    sample: (items, min, max) => shuffle(items).slice(0, getRandomInt(min, max)),
  };
}

const formatTable = (rows, separator) => rows.map((row) => row.join(separator)).join('\n');

function generateAttributes({ getRandomInt, pickOne }, expectedValues, labelSeparator) {
  const values = ATTRIBUTES.map(() => getRandomInt(6, 24));
  const bareLabels = ATTRIBUTES.map((label) => label.replaceAll('.', ''));
  expectedValues.push(...bareLabels.map((label, index) => `${label} ${values[index]}`));
  const labels = pickOne([ATTRIBUTES, bareLabels]);
  if (!getRandomInt(0, 4)) return formatTable([labels, values], pickOne([' ', '\t', ' | ']));
  return labels
    .map((label, index) => label + labelSeparator + values[index])
    .join(pickOne(['\n', ', ', '  ', ' | ']));
}

function generateCounters({ getRandomInt, pickOne, sample }, expectedValues, labelSeparator) {
  const entries = sample(Object.entries(COUNTER_LABELS), 1, 4).map(([name, labels]) => {
    const [max, lost, bonus] = [getRandomInt(20, 180), getRandomInt(1, 15), getRandomInt(2, 12)];
    const [valueText, remaining] = pickOne([
      [max, max],
      [max, max],
      [`${max - lost}/${max}`, max - lost],
      [`${max - lost} (${max} max)`, max - lost],
      [`${max - bonus} + ${bonus} = ${max}`, max],
      [`${max} (+1D6 per level)`, max],
    ]);
    expectedValues.push(`${name} ${remaining} of ${max}`);
    return pickOne(labels) + labelSeparator + valueText;
  });
  return entries.join(pickOne(['\n', ', ', '; ', '   ']));
}

function generateSkills(
  { getRandomInt, pickOne, sample },
  expectedValues,
  labelSeparator,
  formatHeading,
) {
  const rows = sample(SKILLS, 3, 12).map((name) => [name, getRandomInt(30, 95)]);
  expectedValues.push(...rows.map(([name, total]) => `${name} ${total}%`));
  const title = formatHeading(pickOne(['Skills', 'O.C.C. Skills', 'Skills of Note']));
  if (!getRandomInt(0, 5)) {
    const cells = rows.map(([name, total]) => [name, total - 10, 10, total]);
    return `${title}\n${formatTable([['Skill', 'Base', 'Bonus', 'Total'], ...cells], pickOne(['\t', ' | ']))}`;
  }
  const separator = pickOne(['\n', '\n', '\n- ', '\n• ', ', ', '; ']);
  const formatEntry = pickOne([
    (name, total) => `${name}${labelSeparator}${total}%`,
    (name, total) =>
      `${name}${labelSeparator}${total}%${getRandomInt(0, 2) ? '' : pickOne(REMARKS)}`,
    (name, total) => `${name} (${total}%)`,
    (name, total) => `${name} ....... ${total}%`,
    (name, total) => `${name} ${total}`,
  ]);
  return (
    title +
    (separator[0] === '\n' ? separator : '\n') +
    rows.map((row) => formatEntry(...row)).join(separator)
  );
}

function generateCombat(
  { getRandomInt, pickOne, sample },
  expectedValues,
  labelSeparator,
  formatHeading,
) {
  const attacks = getRandomInt(3, 8);
  expectedValues.push(`Actions ${attacks} of ${attacks}`);
  const formatEntry = pickOne([
    (name, bonus) => `${name}${labelSeparator}+${bonus}`,
    (name, bonus) => `${name} Bonus: +${bonus}`,
    (name, bonus) => `+${bonus} to ${name.toLowerCase()}`,
  ]);
  const moves = sample(MOVES, 2, 7).map((name) => [name, getRandomInt(1, 9)]);
  expectedValues.push(...moves.map(([name, bonus]) => `${name} +${bonus}`));
  return [
    formatHeading(pickOne(['Combat', 'Combat Data', 'Combat Bonuses'])),
    pickOne([
      `Attacks per melee${labelSeparator}${attacks}`,
      `${attacks} attacks per melee`,
      `Number of Attacks: ${attacks}`,
    ]),
    moves.map((move) => formatEntry(...move)).join(pickOne(['\n', ', ', '; '])),
  ].join('\n');
}

function generateSaves(
  { getRandomInt, pickOne, sample },
  expectedValues,
  labelSeparator,
  formatHeading,
) {
  const formatEntry = pickOne([
    (name, bonus) => `${name}${labelSeparator}+${bonus}`,
    (name, bonus) => `Save vs. ${name}: +${bonus}`,
    (name, bonus) => `+${bonus} vs ${name.toLowerCase()}`,
    (name, bonus) => `+${bonus} to save vs ${name}`,
  ]);
  const entries = sample(SAVES, 1, 4).map((name) => [name, getRandomInt(1, 6)]);
  expectedValues.push(...entries.map(([name, bonus]) => `${name} +${bonus}`));
  const lines = entries.map((save) => formatEntry(...save)).join(pickOne(['\n', ', ']));
  return `${formatHeading(pickOne(['Saves', 'Saving Throws']))}\n${lines}`;
}

function generateWeapons(
  { getRandomInt, pickOne, sample },
  expectedValues,
  _labelSeparator,
  formatHeading,
) {
  const formatEntry = pickOne([
    (name, dice, range, shots) => `${name}: ${dice}, range ${range} ft, ${shots} shots`,
    (name, dice, range, shots) => `${name} (${dice}, ${range} ft, payload ${shots})`,
    (name, dice, range, shots) => `${name} - ${dice} - ${range} feet - ${shots} shots`,
    (name, dice, range, shots) =>
      `${name}\nRange: ${range} feet\nDamage: ${dice}\nPayload: ${shots} shots\n`,
  ]);
  const guns = sample(GUNS, 1, 3).map((name) => {
    const [dice, shots] = [
      `${getRandomInt(1, 6)}D${pickOne([4, 6])}${pickOne(['', '', '+2', 'x10'])} M.D.`,
      getRandomInt(5, 40),
    ];
    expectedValues.push(
      `${name}: strike +0`,
      `${name}: damage ${dice}`,
      `${name}: shots ${shots} of ${shots}`,
    );
    return formatEntry(name, dice, pickOne([500, 800, '1,200', 2000]), shots);
  });
  return [formatHeading('Weapons'), ...guns].join('\n').trim();
}

function generateSpells(
  { getRandomInt, pickOne, sample },
  expectedValues,
  _labelSeparator,
  formatHeading,
) {
  const [before, after] = pickOne([
    [' (', ')'],
    [' (', ' P.P.E.)'],
    [': ', ' PPE'],
  ]);
  const entries = sample(SPELLS, 1, 4).map((name) => [name, getRandomInt(1, 12)]);
  expectedValues.push(...entries.map(([name, cost]) => `${name} ${cost} P.P.E.`));
  const lines = entries
    .map(([name, cost]) => name + before + cost + after)
    .join(pickOne(['\n', ', ']));
  return `${formatHeading(pickOne(['Spells', 'Spells Known']))}\n${lines}`;
}

function generateTallies({ getRandomInt, sample }, expectedValues) {
  return sample(['Experience', 'Credits'], 0, 2).map((name) => {
    const amount = getRandomInt(11, 1789) * 50;
    expectedValues.push(`${name} ${amount}`);
    return `${name}: ${getRandomInt(0, 1) ? amount.toLocaleString('en-US') : amount}`;
  });
}

function generateSheet(numbers) {
  const random = createRandom(numbers);
  const { getRandomInt, pickOne, sample, shuffle } = random;
  const [name, level, labelSeparator] = [
    pickOne(NAMES),
    getRandomInt(1, 12),
    pickOne([': ', ': ', ' ', ' - ', ' = ', ':\t']),
  ];
  const [open, close] = pickOne([
    ['', ''],
    ['', ':'],
    ['## ', ''],
    ['[b]', '[/b]'],
    ['**', '**'],
    ['== ', ' =='],
  ]);
  const expectedValues = [`Name: ${name}`, `Level ${level}`];
  const generateSection = (generator) =>
    generator(random, expectedValues, labelSeparator, (title) => open + title + close);
  const generateDistractors = () =>
    sample(DISTRACTOR_LINES, 0, 3).map((line) => line.replaceAll('#', () => getRandomInt(11, 89)));
  const player = pickOne([
    `Player: ${PLAYER.name}`,
    `Player Name: ${PLAYER.name} (${PLAYER.handle})`,
    `Played by ${PLAYER.name}`,
    `Player: @${PLAYER.handle}`,
  ]);
  const headerLines = [
    `${pickOne(['Name', 'Character Name', 'Character'])}: ${name}`,
    ...shuffle([
      pickOne([`Level${labelSeparator}${level}`, `Experience Level: ${level}`, `Lvl ${level}`]),
      player,
    ]),
    ...generateTallies(random, expectedValues),
    ...generateDistractors(),
  ];
  const canInclude = (generator) =>
    generator !== generateSpells || expectedValues.some((value) => value.startsWith('P.P.E.'));
  const blocks = [
    headerLines.join('\n'),
    generateSection(generateAttributes),
    generateSection(generateCounters),
  ];
  for (const generator of shuffle([
    generateSkills,
    generateCombat,
    ...sample([generateSaves, generateWeapons, generateSpells], 0, 3),
  ]).filter(canInclude))
    blocks.push(
      [generateSection(generator), ...(getRandomInt(0, 3) ? [] : ['', ...generateDistractors()])]
        .join('\n')
        .trim(),
    );
  return { name, text: blocks.join(pickOne(['\n\n', '\n\n', '\n'])), expectedValues };
}

export const sheetArbitrary = fc
  .noShrink(fc.noBias(fc.array(fc.nat(1e6), { minLength: 499, maxLength: 499 })))
  .map(generateSheet);
