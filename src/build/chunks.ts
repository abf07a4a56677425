import type { Rolldown } from 'vite';

/** Matches a module id that contains one of `parts`, with either path separator. */
const createPathPattern = (...parts: string[]) =>
  new RegExp(parts.join('|').replaceAll('/', '[\\\\/]'));

const createScreenPattern = (...directories: string[]) =>
  createPathPattern(...directories.map((name) => `/screens/${name}/`));

export const LINK_READER = '/formats/link/parse-link.ts';

/**
 * By default the bundler emits a chunk for each set of screens that share a module. A group takes its
 * modules and their dependencies, minus those of earlier groups, so that chunks have no import cycle.
 */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  // The catalogue's table nearly duplicates the link format's, so the two compress well together.
  { name: 'link', test: createPathPattern(LINK_READER, '/catalog/skills.txt') },
  // This follows the first paint.
  {
    name: 'background',
    test: createPathPattern(
      '/shell/(background|deferred-views).ts',
      '/(MenuDialog|MissingTotalTiles).tsx',
      '/worker/job.ts',
    ),
  },
  { name: 'welcome', test: createPathPattern('/(WelcomeScreen|AddCharacterDialog).tsx') },
  { name: 'playing', test: createScreenPattern('sheet', 'combat', 'log', 'options', 'menu') },
  { name: 'search', test: createScreenPattern('search') },
  // What the screens below have in common, so that none of them loads another.
  {
    name: 'shared',
    test: createPathPattern(
      '/src/(catalog|ui/controls|ui/components)/(?!sample.ts)',
      '/(comparison|contest-setup|late-learned-skills|revisions|notation).ts',
    ),
    minShareCount: 2,
  },
  { name: 'contests', test: createScreenPattern('contest', 'tasks') },
  {
    name: 'editing',
    test: createScreenPattern('editor', 'gear', 'level-up', 'categories'),
  },
  { name: 'rules', test: createScreenPattern('rules') },
  { name: 'data', test: createScreenPattern('characters', 'backup', 'share', 'install') },
  { name: 'fight', test: createScreenPattern('party', 'exchange', 'effects') },
  { name: 'qr-code', test: createPathPattern('/QrCode.tsx') },
  { name: 'sheet-builder', test: createPathPattern('/components/sample.ts') },
  { name: 'sheet-text', test: createPathPattern('/import/text/') },
  {
    name: 'sheets',
    test: createPathPattern(
      '/import/(parse-client|gear-line).ts',
      '/(ReviewDialog|import-actions).ts',
    ),
  },
];
