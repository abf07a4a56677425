const getButtonSelector = (name) => `role=button[name="${name}"s]`;
const getUndoSelector = (step) => `[aria-label="Undo: ${step}"]`;
// With the strike bonus, every d20 result meets the ranged hit target of 8.
const FOE_STAT_BLOCK =
  'Grunt\nHit points 24, 4 attacks\nArmour: 80 M.D.C.\nLaser rifle 2D6 M.D., +10 to strike';
const FIRST_TILE = '.tile >> nth=1';
const FIRST_FIGHTER_TOGGLE = '.fighter [aria-expanded]';

/**
 * Returns the steps of the `actions` scenario. A step with a `name` is timed from its pointerup or
 * beforeinput event to the first paint of `expectedSelector`. Add steps here for each new feature.
 */
export const createActionSteps = ({ sheet }) => [
  { name: 'set a modifier', tap: getButtonSelector('-10'), expectedSelector: '.modified' },
  { tap: getButtonSelector('Clear') },
  {
    name: 'open the search',
    tap: getButtonSelector('Search'),
    expectedSelector: '[type="search"]',
  },
  { name: 'search', type: ['role=searchbox', 'ra'], expectedSelector: 'main h2, main p.muted' },
  {
    name: 'dice in search',
    type: ['role=searchbox', '3d6'],
    expectedSelector: '[aria-label^="Roll 3D6"]',
  },
  { tap: getButtonSelector('End search') },
  { name: 'sheet', tap: getButtonSelector('Sheet'), expectedSelector: '.facts' },
  { tap: getButtonSelector('Close') },
  { tap: FIRST_TILE },
  { name: 'breakdown', tap: 'role=status', expectedSelector: '.terms' },
  { name: 'rule page from a term', tap: '.terms button', expectedSelector: '.example' },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Close') },
  {
    name: 'against…',
    tap: 'role=button[name=/^against/]',
    expectedSelector: 'dialog :is(.candidate, .odds)',
  },
  { tap: getButtonSelector('Close') },
  {
    name: 'compare with my sheet',
    tap: getButtonSelector('House rules'),
    expectedSelector: '.item.compared',
  },
  { name: 'reasons for a number', tap: '.item.compared', expectedSelector: '.reasons' },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Options') },
  { name: 'options and odds', tap: FIRST_TILE, expectedSelector: '.chart' },
  {
    name: 'contest odds',
    tap: getButtonSelector('Contest'),
    expectedSelector: '[aria-label="Chance to win"], .candidate',
  },
  { tap: getButtonSelector('Close') },
  {
    name: 'open a task',
    tap: getButtonSelector('Task'),
    expectedSelector: '[aria-label="Progress"]',
  },
  {
    name: '200-success task odds',
    type: ['role=textbox[name="Goal"]', '200'],
    expectedSelector: '[aria-label="Progress"][max="200"]',
  },
  { tap: getButtonSelector('Delete task') },
  { tap: getButtonSelector('Close') },
  { name: 'combat tab', tap: getButtonSelector('Combat'), expectedSelector: '.fight' },
  {
    name: 'attack',
    tap: 'role=button[name=/^Knife: strike/]',
    expectedSelector: getUndoSelector('attack'),
  },
  { name: 'counter keypad', tap: 'role=button[name=/^Hit points/]', expectedSelector: '.keypad' },
  {
    name: 'take a hit',
    tap: getButtonSelector('Take 1'),
    expectedSelector: getUndoSelector('hit'),
  },
  { name: 'undo', tap: getUndoSelector('hit'), expectedSelector: '[aria-label="Redo: hit"]' },
  { name: 'redo', tap: getButtonSelector('Redo: hit'), expectedSelector: getUndoSelector('hit') },
  // Restores the spent actions, which the attack step needs in later rounds.
  { tap: getButtonSelector('Rest') },
  { tap: getButtonSelector('Recover') },
  { name: 'log tab', tap: getButtonSelector('Log'), expectedSelector: 'main time' },
  {
    name: 'skills tab',
    tap: getButtonSelector('Skills'),
    expectedSelector: '[aria-label="Skills"] .tile',
  },
  { name: 'menu', tap: getButtonSelector('Menu'), expectedSelector: '.menu' },
  {
    name: 'rules screen',
    tap: getButtonSelector('Rules'),
    expectedSelector: '[aria-label="No skill caps"]',
  },
  {
    name: 'switch a rule',
    tap: 'role=switch[name="No skill caps"]',
    expectedSelector: '[aria-label="No skill caps"][aria-checked="false"]',
  },
  { tap: 'role=switch[name="No skill caps"]' },
  {
    name: 'rule page from its switch',
    tap: getButtonSelector('About No skill caps'),
    expectedSelector: '.example',
  },
  { name: 'try a roll', tap: getButtonSelector('Try a roll'), expectedSelector: '.example .card' },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Menu') },
  { name: 'level up', tap: getButtonSelector('Level up'), expectedSelector: 'dialog .change' },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Menu') },
  { name: 'editor', tap: getButtonSelector('Edit'), expectedSelector: '.field-tiles' },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Menu') },
  { name: 'make a link', tap: getButtonSelector('Share'), expectedSelector: '[aria-label="Link"]' },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('Menu') },
  { tap: getButtonSelector('Party') },
  { tap: getButtonSelector('Add foes') },
  { type: ['role=textbox[name="Stat block"]', FOE_STAT_BLOCK] },
  ...Array.from({ length: 39 }, () => ({
    tap: getButtonSelector('More How many'),
    isRepeat: true,
  })),
  { name: 'add 40 foes', tap: getButtonSelector('Add'), expectedSelector: '.fighter' },
  {
    name: 'initiative for 40',
    tap: getButtonSelector('Roll initiative'),
    expectedSelector: '[aria-current]',
  },
  {
    name: 'next turn',
    tap: getButtonSelector('Next turn'),
    expectedSelector: '.fighter:nth-child(2)[aria-current]',
  },
  { name: 'a foe attacks', tap: '.fighter .stacked', expectedSelector: getUndoSelector('attack') },
  {
    name: 'choose a target among 40',
    tap: 'role=button[name=/^Target /]',
    expectedSelector: '.exchange-bar',
  },
  {
    name: 'defence among 40',
    tap: '.exchange-bar >> role=button[name=/^Dodge/]',
    expectedSelector: getUndoSelector('dodge'),
  },
  // A successful dodge ends the exchange, so it is undone to reach the damage step on every run.
  { tap: getUndoSelector('dodge') },
  { tap: getButtonSelector('No defence') },
  {
    name: 'take a hit among 40',
    tap: '.exchange-bar .primary',
    expectedSelector: getUndoSelector('hit'),
  },
  { tap: FIRST_FIGHTER_TOGGLE },
  { tap: getButtonSelector('Add effect') },
  { type: ['role=textbox[name="Effect"]', 'stunned -4, 2 melees'] },
  { name: 'add an effect among 40', tap: getButtonSelector('Add'), expectedSelector: '.effect' },
  { tap: FIRST_FIGHTER_TOGGLE },
  { tap: '.fighter .gauge' },
  {
    name: 'a foe is hit',
    tap: getButtonSelector('Take 1'),
    expectedSelector: getUndoSelector('hit'),
  },
  {
    name: 'all roll',
    tap: getButtonSelector('All roll…'),
    expectedSelector: 'dialog [type="search"]',
  },
  { tap: getButtonSelector('Close') },
  { tap: getButtonSelector('End fight') },
  { tap: getButtonSelector('Menu') },
  {
    name: 'character list',
    tap: getButtonSelector('Characters'),
    expectedSelector: 'dialog .danger',
  },
  { tap: getButtonSelector('Add a character') },
  { type: ['role=textbox[name="Paste a character or link"]', sheet] },
  { name: 'read a sheet', tap: getButtonSelector('Read'), expectedSelector: '.draft .tile' },
];
