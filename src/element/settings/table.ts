/** The one table of settings. Each line makes an attribute, a property, and a name in the frame's query. */
import { MAX_MOVES } from '../../core/limits.js';
import { dateIn, isDate } from '../../engine/calendar.js';
import { allOptions, type Settings } from '../../engine/settings.js';
import { type Palette, PALETTES } from '../../kit/paint/theme.js';
import type { Puzzle } from '../../kit/puzzle.js';
import type { PuzzleProperties, ThemeName } from './properties.js';
import {
  amount,
  assists,
  challenge,
  challenges,
  choice,
  count,
  persist,
  type Reader,
  seed,
  setup,
  shareUrl,
  strict,
  toggle,
} from './readers.js';

/** All that a host can set: what the engine acts on, and what only the element does. */
export interface Values extends Settings {
  readonly theme: ThemeName;
  readonly palette: Palette;
  readonly animationSpeed: number;
  readonly chrome: 'full' | 'none';
}

const sharedReaders = ({ rules }: Puzzle): Record<keyof PuzzleProperties, Reader> => ({
  difficulty: amount(1, rules.maxDifficulty, 1, true),
  rules: count(rules.version),
  seed,
  setup,
  target: count(),
  moveLimit: count(MAX_MOVES),
  timeLimit: count(86_400),
  challenge,
  challenges,
  picker: toggle('picker'),
  date: strict('be a date such as 2027-01-31', (text) => (isDate(text) ? text : undefined)),
  timeZone: strict('be a time zone such as Europe/Paris', (text) => dateIn(text, 0) && text),
  attempts: count(1000),
  persist,
  shareUrl,
  assists,
  practice: toggle('practice'),
  tutorial: toggle('tutorial'),
  untimed: toggle('untimed'),
  paused: toggle('paused'),
  autopause: toggle('autopause', true),
  clockSpeed: amount(0.25, 2, null, false),
  chrome: choice(['full', 'none'], 'full'),
  theme: choice(['light', 'dark', 'auto', 'inherit'], 'auto'),
  palette: choice(PALETTES, 'classic'),
  animationSpeed: amount(0.25, 4, 1, false),
  sound: toggle('sound'),
});

/** A reader for each setting of a puzzle, by the name of its property. */
export function readersFor(puzzle: Puzzle): Record<string, Reader> {
  const readers: Record<string, Reader> = sharedReaders(puzzle);
  for (const [name, spec] of Object.entries(allOptions(puzzle.rules))) {
    readers[name] = 'choices' in spec ? choice(spec.choices, null) : amount(spec.min, spec.max, null, true);
  }
  if (puzzle.aid) readers[puzzle.aid.name] = choice(puzzle.aid.levels, null);
  return readers;
}

/** What a property gives. An option or the clock's speed that is not set gives the puzzle's own default. */
export function shownValue({ rules, clock }: Puzzle, values: Values, name: string): unknown {
  if (name === 'clockSpeed') return values.timeLimit ? 1 : (values.clockSpeed ?? clock?.speed ?? 1);
  return values[name] ?? rules.at(values.rules ?? rules.version).options[name]?.default ?? null;
}
