import { Dialog } from '../../controls/Dialog';
import { ListItem } from '../../controls/Lists';

const HELP_TOPICS = {
  'Roll with a penalty':
    'Tap modifiers, which add up, then the skill. They last one roll unless you tap Keep.',
  'Modify a d20 roll on Skills': 'Use its options, or the row on the Combat tab.',
  'Find any roll': 'Tap Search. It also finds skills that you lack.',
  'See attributes and notes': 'Tap the name at the top for the Sheet.',
  'See why, adjust or copy a roll': 'Tap the result.',
  'Roll against someone': 'Roll your skill, then tap “against…” on the result.',
  'Odds, tasks, pins, your own dice':
    'Hold a button, or tap Options and then the button. Tasks need the rule Count successes.',
  Attack: 'On Combat, tap the weapon. It spends the action and shots, and Undo gives them back.',
  'Take a hit': 'Tap a counter, key in the amount, then Take.',
  'Add weapons, armour or powers': 'Tap Set up, at the foot of Combat, and type a line for each.',
  'Pass a character to another phone': 'Tap Menu, then Share. Send the link, or let them Scan it.',
  'Run a fight, or roll for everyone': 'Tap Menu, then Party.',
  'Add or switch characters': 'Tap Menu, then Characters.',
  'Play by the table’s rules':
    'Open the GM’s link, or tap Menu, then Rules. The round button beside a rule explains it.',
  'Keep characters safe':
    'They live only on this phone. Install Tens, and make a backup now and then.',
};

export const HelpDialog = () => (
  <Dialog title="Help and credits">
    <div class="list">
      {Object.entries(HELP_TOPICS).map(([title, detail]) => (
        <ListItem key={title} title={title} detail={detail} />
      ))}
    </div>
    <p class="muted">
      The optional rules come from two fan articles: “Pimp My Skill Monkey”, at
      rpgcrank.blogspot.com, and “Optional Skill Rules”, from cheethorne’s Palladium pages.
    </p>
    <p class="muted">
      Tens is an unofficial fan tool, not affiliated with Palladium Books. The game names are their
      trademarks. The skill numbers are for Rifts, model-compiled from fan transcriptions and not
      checked against a book. Your sheet’s numbers always win, and each can be edited.
    </p>
  </Dialog>
);
