import { expect, test } from 'vitest';
import { applyActiveForm } from '../../src/core/character/forms';
import { findById } from '../../src/core/id';
import { computeBookRating } from '../../src/core/rules/by-the-book';
import {
  expectNoMismatches,
  getAnnotatedLines,
  importSheet,
  listDisplayedValues,
  readSheetFixture,
} from './import-helpers';

const splitFacts = (text) => text.trim().split(/\s*[;\n]\s*/);

/** Lists the values that the buttons' accessible names do not include. */
function listHiddenFacts(character) {
  const { weapons, powers, counters, moves, damageBonus } = applyActiveForm(character);
  const formatFacts = (name, values) =>
    Object.entries(values).flatMap(([property, value]) =>
      value ? `${name} ${property} ${value}` : [],
    );
  return [
    `Damage +${damageBonus}`,
    ...moves.flatMap(({ name, critical, against }) => formatFacts(name, { critical, against })),
    ...weapons.flatMap(({ name, kind, range, actions, fireModes }) => [
      ...formatFacts(name, { is: kind, range, actions }),
      ...fireModes.flatMap(({ damage, shots, bonus }) =>
        formatFacts(`${name} fire mode`, { damage, shots, bonus }),
      ),
    ]),
    ...powers.flatMap(({ name, dice, strike, percent }) =>
      formatFacts(name, { dice, strike, percent }),
    ),
    ...counters.flatMap(({ name, armourRating, partOf, max }) =>
      formatFacts(name, { 'A.R.': armourRating, [`${max} in`]: findById(counters, partOf)?.max }),
    ),
  ];
}

/**
 * In `fact`, * is a wildcard for text that the sheet does not determine, such as an armour's name.
 */
const toPattern = (fact) =>
  new RegExp(`^${fact.replace(/[.+?()]/g, '\\$&').replaceAll('*', '.*')}$`, 'i');

// `totals` lists every skill percentage on the sheet, in button order. `forms` lists the facts of
// each form.
const PARTY = {
  grunt: {
    facts: `Name: CS Grunt; Level 2; IQ 10; ME 10; MA 9; PS 15; PP 12; PE 13; PB 10; Spd 14
      Hit points 20 of 20; S.D.C. 35 of 35; M.D.C. 80 of 80; Actions 4 of 4
      Initiative +1; Strike +2; Parry +3; Dodge +3; Horror Factor +2
      C-12 Laser Rifle: damage 4D6 M.D.; C-12 Laser Rifle is ranged`,
    totals: '60 50 40 55',
    weapons: 1,
  },
  monster: {
    facts: `Name: Bog Lurker; IQ 7; ME 14; MA 5; PS 32; PP 17; PE 22; PB 3; Spd 28
      M.D.C. 240 of 240; Actions 5 of 5; Prowl 70%; Swimming 90%; Track by smell 65%
      Bite: damage 3D6 M.D.; Claw: damage 4D6 M.D.; Tail slap: damage 2D6 M.D.; Bite: strike +5
      Initiative +3; Strike +5; Parry +4; Dodge +2; Magic +4`,
    forbidden: 'Horror Factor +14',
    weapons: 3,
  },
  juicer: {
    facts: `Name: Rico "Flatline" Santos; Level 4; IQ 10; ME 9; MA 13; PS 27; PP 24; PE 25; PB 12; Spd 77
      Hit points 68 of 68; S.D.C. 342 of 342; Perception +2; Actions 8 of 8
      Initiative +6; Strike +7; Parry +10; Dodge +10; Auto*dodge +7; Damage +16; Roll with impact +8
      Pull punch +5; Disarm +2; Strike critical 19; Coma/death +40%; Magic +5; Psionics +4
      *Sense of Balance 75%; *Tightrope* 69%; *Climb Rope 86%; *Back Flip 75%
      Psionics against 15; Mind control +6; * +13; * against 14
      JA-11*: shots 10 of 10; JA-11* range 4000; JA-11* fire mode bonus 4; JA-11* fire mode damage 3D6 M.D.
      JA-11* damage 4D6 M.D.; JA-11* damage 2D6 M.D.; JA-11*: strike +2
      Wilk's 457*: damage 3D6+2 M.D.; Wilk's 457*: shots 30 of 30; Wilk's 457* range 2000
      Wilk's 457* fire mode damage 1D6x10 M.D.; Wilk's 457* fire mode shots 3
      Vibro-Sword: damage 2D6 M.D.; Vibro-Sword: strike +9; Vibro-Sword: parry +12
      Fragmentation grenade: damage 2D6 M.D.; Fragmentation grenade: shots 4 of 4
      * 80 of 80; Helmet 50 in 80; *arm* 30 in 80; *leg* 45 in 80`,
    totals: '92 69 75 86 75 69 90 80 53 82 64 70 50 75 55 50 45 69 45',
    weapons: 4,
  },
  mage: {
    facts: `Name: Ilsabet Crane; Level 5; IQ 17; ME 18; MA 13; PS 9; PP 12; PE 15; PB 14; Spd 11
      Hit points 32 of 32; S.D.C. 18 of 18; P.P.E. 164 of 164; I.S.P. 28 of 28; Perception +2
      Sense ley line 50%; Sense ley line nexus 60%; Actions 5 of 5; Strike +1; Parry +2; Dodge +2
      Roll with impact +2; Pull punch +2; Magic +2; Horror Factor +4; Possession +2; Curses +3
      Psionics +2; Psionics against 12
      Globe of Daylight 2 P.P.E.; See the Invisible 4 P.P.E.; Armor of Ithan 10 P.P.E.
      Carpet of Adhesion 10 P.P.E.; Fire Bolt 7 P.P.E.; Fire Bolt dice 4D6 M.D.; Fire Bolt strike 4
      Fire Ball 10 P.P.E.; Fire Ball dice 1D4 M.D. per level; Call Lightning 15 P.P.E.
      Call Lightning dice 1D6 M.D. per level; Magic Net 7 P.P.E.; Heal Wounds 10 P.P.E.
      Invisibility: Simple 6 P.P.E.; Mind Block 4 I.S.P.; Object Read 6 I.S.P.; Object Read percent 66
      TW Flaming Sword: damage 4D6 M.D.; NG-33 Laser Pistol: damage 1D6 M.D.
      NG-33 Laser Pistol range 800; NG-33 Laser Pistol: shots 20 of 20; Staff: damage 2D4; * 40 of 40`,
    totals: '98 85 63 68 58 78 59 63 90 63 58 58 58 68 58 48 48 39',
    forbidden: 'Dodge +16; * 10 of 10; * 14 of 14',
    weapons: 3,
  },
  nightbane: {
    facts: `Name: Marcus Vale*; Level 3; IQ 13; ME 15; MA 12; PS 12; PP 13; PE 11; PB 11; Spd 14
      Hit points 22 of 22; S.D.C. 36 of 36; P.P.E. 118 of 118; Perception +1; Prowl 40%; Actions 4 of 4
      Initiative +0; Strike +0; Parry +2; Dodge +2; Roll with impact +2
      9mm Pistol: damage 3D6; 9mm Pistol range 135; 9mm Pistol: shots 15 of 15; Baseball bat: damage 2D4`,
    totals: '98 98 60 69 50 40 38 60 40 55 45 45 50',
    forbidden: 'Claws*; Magic +7; Horror Factor +13',
    weapons: 2,
    forms: {
      Morphus: `IQ 13; PS 26; PP 19; PE 21; PB 4; Spd 30; Hit points 63 of 63; S.D.C. 172 of 172
        P.P.E. 118 of 118; Perception +3; Prowl 55%; Actions 6 of 6; Initiative +2; Strike +6; Parry +7
        Dodge +7; Roll with impact +6; Damage +11; Magic +7; Psionics +3; Horror Factor +4
        Claws: damage 3D6+11; Shadow Blast ? P.P.E.; Shadow Blast dice 1D4 per point
        Shadow Blast strike 3; Shadow Shield ? P.P.E.; Doorway 10 P.P.E.`,
    },
  },
  pilot: {
    facts: `Name: Dana "Thunder" Kowalski; Level 4; IQ 12; ME 14; MA 11; PS 19; PP 18; PE 16; PB 10; Spd 21
      Hit points 31 of 31; S.D.C. 52 of 52; P.P.E. 5 of 5; Perception +1; Actions 6 of 6
      Initiative +1; Strike +4; Parry +7; Dodge +7; Roll with impact +3; Pull punch +3; Damage +4
      Magic +1; Lethal poison +1; Horror Factor +3; Coma/death +4%
      Wilk's 320*: damage 1D6 M.D.; Wilk's 320* range 1000; Wilk's 320*: shots 20 of 20
      NG-P7*: damage 2D4x10 M.D.; NG-P7* range 1200; NG-P7*: shots 8 of 8
      Vibro-Knife: damage 1D6 M.D.; * 50 of 50`,
    totals: '95 79 55 60 60 54 65 79 70 55 65 45 44 60 55 45 65 45 35',
    forbidden: '* 770 of 770; * 50 in 770',
    forms: {
      'Glitter Boy': `Actions 9 of 9; Initiative +2; Strike +6; Parry +9; Dodge +9; Roll with impact +6
        Pull punch +7; RG-14 Boom Gun: damage 3D6x10 M.D.; RG-14 Boom Gun range 11000
        RG-14 Boom Gun: shots 1000 of 1000; GB Punch: damage 1D6 M.D.; GB Power Punch: damage 2D6 M.D.
        GB Power Punch actions 2; * 770 of 770; Head 290 in 770; *hand* 100 in 770; *arm* 270 in 770
        *leg* 450 in 770; Boom Gun 175 in 770; *Compartment 150 in 770`,
    },
  },
  thief: {
    facts: `Name: Pell Underbough; Level 3; IQ 14; ME 10; MA 17; PS 12; PP 21; PE 12; PB 20; Spd 18
      Hit points 24 of 24; S.D.C. 27 of 27; P.P.E. 14 of 14; * 38 of 38; * A.R. 13
      Trust/intimidate 45%; Charm/impress 50%; Language: Elven 98%; Prowl 35%; Actions 4 of 4
      Strike +3; Parry +5; Dodge +5; Roll with impact +2; Pull punch +2
      Short sword: damage 2D4; Short sword: strike +5; Short sword: parry +6
      Dagger: damage 1D6; Dagger: strike +4; Dagger: parry +6
      Short bow: damage 1D6; Short bow range 340; Short bow: shots 24 of 24`,
    totals: '98 50 45 35 47 39 45 30 25 30',
    weapons: 3,
  },
};

test.each(Object.entries(PARTY))('imports every value of the %s sheet', async (file, expected) => {
  const {
    character,
    reading: sheet,
    questions,
  } = await importSheet(readSheetFixture(`party/${file}.txt`));
  const { facts, forbidden, totals, weapons, forms = {} } = expected;
  function expectFacts(formId, expectedFacts, forbiddenFacts) {
    const characterInForm = { ...character, formId };
    const actualFacts = [
      ...listDisplayedValues(characterInForm),
      ...listHiddenFacts(characterInForm),
    ];
    const hasFact = (fact) => actualFacts.some((actual) => toPattern(fact).test(actual));
    const mismatches = [
      ...splitFacts(expectedFacts)
        .filter((fact) => !hasFact(fact))
        .map((fact) => `missing ${fact}`),
      ...(forbiddenFacts ? splitFacts(forbiddenFacts) : [])
        .filter(hasFact)
        .map((fact) => `forbidden ${fact}`),
    ];
    expectNoMismatches(sheet, mismatches);
  }
  expectFacts(null, facts, forbidden);
  expect.soft(character.forms.map(({ name }) => name)).toEqual(Object.keys(forms));
  for (const { id, name } of character.forms) if (forms[name]) expectFacts(id, forms[name]);
  if (weapons) expect.soft(character.weapons.map(({ name }) => name)).toHaveLength(weapons);
  if (totals) {
    const skills = character.skills.filter(({ name }) => !/^Sense ley/i.test(name));
    const actualTotals = skills.flatMap((skill) =>
      skill.parts
        .filter(({ total }) => total !== null)
        .map((part) => computeBookRating(character, skill, part)),
    );
    expect.soft(actualTotals.join(' '), skills.map(({ name }) => name).join(' | ')).toBe(totals);
  }
  // All missing totals count as one question.
  const otherQuestions = questions.filter(({ choices }) => !choices.every(isMissingTotal));
  const questionCount = otherQuestions.length + Number(otherQuestions.length < questions.length);
  expect(
    questionCount,
    otherQuestions.map((annotation) => getAnnotatedLines(sheet, annotation)).join(' | '),
  ).toBeLessThanOrEqual(3);
});

const isMissingTotal = ({ fields }) => fields.every(({ kind }) => kind === 'skill');
