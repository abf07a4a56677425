import type { SwitchId } from '../../../core/rules/switches';

/** What each rule does, and why a table would want it. */
export const RULE_EXPLANATIONS: Record<SwitchId, { what: string; why: string }> = {
  noCaps: {
    what: 'A skill can grow past 98%, and a penalty comes off the whole number. 99 and 00 still fail, and 01 always succeeds.',
    why: 'By the book, a master at 130% does a hard job no better than someone at 98%.',
  },
  countSuccesses: {
    what: 'Roll as high as you can without going over. The tens digit of a success is your number of successes, and hitting your number exactly gives one more. In a contest, more successes win. A long task adds them up toward a goal.',
    why: 'One look at the dice says how well it went, with no subtraction.',
  },
  mishap: {
    what: 'A roll of 01 still succeeds, but something goes wrong. The GM says what.',
    why: 'When high rolls are the good ones, the lowest success can come with a twist.',
  },
  atLeastOne: {
    what: 'A success of 01 to 09 has a tens digit of 0. With this option it scores one success anyway. It never changes who wins a contest.',
    why: 'A day of successful work then always moves a task along.',
  },
  attributeBonuses: {
    what: 'Add one whole attribute to every skill roll, such as P.P. to Prowl. The I.Q. bonus no longer applies. A roll’s options let you pick another attribute, and a skill that you lack can be tried on the attribute alone.',
    why: 'By the book, an attribute of 15 is no better at skills than one of 8.',
  },
  percentilePerception: {
    what: 'Perception rolls d100 like a skill. Your chance is a base from the GM, usually 40, plus your I.Q., plus 5 for each point of your Perception bonus.',
    why: 'A guard’s Perception and a thief’s Prowl use the same dice, so they can be compared.',
  },
  attributeChecks: {
    what: 'Each attribute gets a button. Roll under three times its score: five times if the job is easy, twice or once if it is hard. A skill that you lack can be tried the same way, unless it is a Hard one.',
    why: 'The GM gets a roll for forcing a door, or for swimming without lessons.',
  },
  specializing: {
    what: 'Spend another skill selection on a skill that you have, and it gains 10%. You can do so any number of times. It gains 5% if your class pays double for it.',
    why: 'You can be very good at one thing in place of fair at many.',
  },
  weaponPicks: {
    what: 'A W.P. loses its listed bonuses. In their place you pick one for each of its levels: +1 to strike, parry, damage, entangle, disarm or throw, or 10% more range. You cannot pick the same twice in a row, or more than five times.',
    why: 'Two fighters with the same sword can fight in different ways.',
  },
  synergies: {
    what: 'A related skill adds a tenth of its own rating, or the bonus that it lists if that is more. A roll’s options let you add or drop a helper when the GM agrees.',
    why: 'A doctor should be better at first aid than someone who only took the course.',
  },
  tiers: {
    what: 'Every skill is Easy, Medium or Hard, and starts at 60%, 45% or 30%. Each later level adds 5%. Your bonuses still count, and your native language stays as it is.',
    why: 'Three starting numbers replace a different one for every skill.',
  },
  categories: {
    what: 'You train whole categories, such as Rogue or Mechanical, in place of single skills. A job is Easy (60%), Medium (45%) or Hard (30%), and each extra selection of its category adds 10%. Levels add nothing. Tens proposes categories from your skill list, and keeps the list.',
    why: 'A character takes minutes to make, and nobody hunts through a long list.',
  },
  skillPoints: {
    what: 'Skills no longer grow by themselves. Each new level gives three points for each point of I.Q., plus the I.Q. bonus, and one point buys 1%. No skill can pass what the book would give it. The I.Q. bonus no longer adds to rolls.',
    why: 'A new level becomes a choice, and a clever character keeps up more skills.',
  },
  rollOver: {
    what: 'Roll d100, add your bonus, and meet the difficulty. The bonus is all of your skill except its base. The difficulty is 100 minus that base, and a penalty raises it. A button shows the lowest die that succeeds.',
    why: 'High is always good, there is no cap, and an expert need not roll for routine work.',
  },
  useD20: {
    what: 'Roll over with a d20. The bonus and the difficulty are each divided by 5 and rounded.',
    why: 'Skills use the same die as combat, with smaller sums. The odds are up to nine points better than by the book.',
  },
  opposed: {
    what: 'In a contest, each side rolls and adds its bonus. The higher total wins, and a player wins a tie. Perception can stand in for a missing or weaker skill.',
    why: 'By the book, the one who hides must succeed while the watcher fails, so hiding rarely works.',
  },
  staticSkills: {
    what: 'A few routine skills have no percentage. If you have one, it works. The table chooses which.',
    why: 'Failing to add two numbers or to switch on a radio makes no story.',
  },
  commonSkills: {
    what: 'Every character has a few skills from level 1, without listing them. The table chooses which.',
    why: 'Nobody should spend a selection on counting or on their own language.',
  },
  firstLevelCounts: {
    what: 'A skill gets its gain for each level at the first level too, so it is always one gain higher.',
    why: 'The examples of “Optional Skill Rules” count this way. Turn it on to match them.',
  },
};
