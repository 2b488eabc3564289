/** Checks, from what the element shows and records, that a story is in the state that it names. */
import assert from 'node:assert/strict';
import { challenges, dailyChallenge } from '../../src/entries/challenges.js';

/** What must be in the shadow root of a story whose name matches. */
const SIGNS = [
  [/^FirstScreen$/, '.target'],
  [/^(MidGame|Level\d|Goal)$/, '.frame:not(.covered)'],
  [/^Paused/, '[part=paused]'],
  [/^PausedByPlayer$/, '.covered [part=paused] [part~=button-resume]'],
  [/^Lesson$/, '[part=lesson]'],
  [/^Hint$/, '.notes.hint'],
  [/^Replay$/, '[part=replay] [part~=button-replay-back]:not([aria-disabled])'],
  [/^Menu$/, '[part=menu]'],
  [/^HowToPlay$/, '[part=help]'],
  [/^Light$/, '.frame.light'],
  [/^Dark$/, '.frame.dark'],
  [/^Translated$/, '.frame[lang=de]'],
  [/^Refused/, '.status.refused'],
  [/InHand$/, '.twin[aria-pressed=true]'],
  [/^(ChangeOfWidth|Recycle|Closing)$/, '[part=question]'],
  [/^TimeRunningOut$/, '.urgent'],
  [/^Picker$/, '[part=picker] [part~=button-challenge-12]'],
  [/^Statistics$/, '[part=stats]'],
  [/^ChallengeWon$/, '[part=end] [part~=button-next-challenge]'],
  [/^FinishedPiece$/, '[part=end] canvas[role=img]'],
  [/^ScoreToBeat$/, '[part=hud]:has-text("412")'],
  [/^TimeLimit$/, '[part~=button-pause], [part=hud]:has-text("60")'],
  [/^BoardAlone$/, '[part=frame]:not(:has([part=hud], [part=controls]))'],
  [/^RightToLeft$/, '[part=frame][lang=ar]:dir(rtl)'],
  [/^DailyPuzzle$/, '[part=advice]:has-text("Score all you can")'],
  [/^DailyTries$/, '[part=tries] li:nth-child(2)'],
  [/^DailySolved$/, '[part=end]:has-text("★★★ on try 2")'],
  [/^BestLine$/, '[part=frame]:has([part=replay]):has-text("The best line")'],
  [/^Oyster$/, '[part=hud]:has-text("Oyster")'],
  [/^OwnSet$/, '[part=advice]:has-text("A row takes four inches")'],
  [/^OwnSetPath$/, '[part=picker] [part~=button-challenge-3]:has-text("A chain")'],
  [/^GivingUp$/, '[part=question]:has-text("Give up")'],
  [/^Yesterday$/, '[part=question] [part~=button-finish-yesterday]'],
  [/^NoAttemptsLeft$/, '[part=end]:has-text("No attempts left")'],
  [/^DamagedLink$/, '[part=question]:has-text("This link does not open")'],
  [/^Waiting$/, '.covered [part=loading]'],
  [/^PartMissing$/, '[part=missing] [part~=button-retry]'],
  [/^PlainEnd$/, '[part=end] [part~=button-retry]'],
  [/^Unsaved$/, '[part=status]:has-text("cannot be saved")'],
  [/^MadeRoom$/, '[part=status]:has-text("has made way")'],
  [/^CaughtUp$/, '[part=status]:has-text("another tab")'],
  [/^ProgressLoaded$/, '[part=stats]:has-text("has been loaded")'],
  [/^ProgressRefused$/, '[part=stats]:has-text("Nothing has changed")'],
];

/** The story that shows each card and each warning that the source names. */
export const STORY_OF = {
  'bad-link': 'DamagedLink',
  'caught-up': 'CaughtUp',
  end: 'FinishedPiece',
  help: 'HowToPlay',
  'made-room': 'MadeRoom',
  menu: 'Menu',
  paused: 'Paused',
  picker: 'Picker',
  question: 'GivingUp',
  spent: 'NoAttemptsLeft',
  stats: 'Statistics',
  unsaved: 'Unsaved',
  waiting: 'Waiting',
  yesterday: 'Yesterday',
};

export const signsOf = (name) => SIGNS.filter(([pattern]) => pattern.test(name)).map(([, selector]) => selector);

export async function assertSigns(puzzle, name, more = []) {
  for (const selector of [...signsOf(name), ...more])
    assert.ok(await puzzle.locator(selector).count(), `${name} shows ${selector}`);
}

export async function assertReached(puzzle, name, state) {
  const { attributes = {}, setup, moves = [], botActions = 0, point, width } = state;
  const seen = await puzzle.evaluate((el) => ({
    record: el.record,
    over: el.state.over,
    outcome: el.state.outcome,
    combo: el.state.combo,
    guidance: el.guidance,
    days: Object.keys(el.stats.days).length,
    corners: getComputedStyle(el.shadowRoot.querySelector('[part=frame]')).borderRadius,
    printed: el.parentElement.querySelector('.shared').textContent,
    width: el.clientWidth,
    status: el.shadowRoot.querySelector('[part=status]')?.textContent.trim(),
    spoken: el.shadowRoot.querySelector('[aria-live]').textContent,
  }));
  const { record } = seen;
  const isDaily = attributes.challenge === 'daily';
  const challenge = isDaily
    ? dailyChallenge(record.puzzle, attributes.date)
    : challenges[record.puzzle][attributes.challenge - 1];
  assert.equal(record.difficulty, challenge?.difficulty ?? attributes.difficulty ?? 1);
  if (challenge) assert.deepEqual([record.seed, record.goal], [challenge.seed, challenge.goal]);
  else assert.deepEqual(record.setup ?? undefined, setup);
  for (const [field, attribute] of Object.entries({ score: 'target', moves: 'move-limit', seconds: 'time-limit' })) {
    if (!challenge) assert.equal(record.goal?.[field], attributes[attribute]);
  }
  for (const [option, value] of Object.entries(record.options ?? {})) assert.equal(value, attributes[option] ?? value);
  if (!botActions) assert.deepEqual(record.moves.slice(0, moves.length), moves);
  else if (botActions === Infinity) assert.ok(seen.over, 'the game is over');
  else assert.ok(record.moves.length >= botActions && !seen.over, 'the game is under way');
  if (point) assert.ok(seen.status, 'pointing gives a preview');
  if (width) assert.equal(seen.width, width);
  if (name === 'Chain' && seen.combo !== undefined) assert.ok(seen.combo > setup.combo, 'the combo has grown');
  else if (name === 'Chain') assert.match(seen.spoken, /Double|Triple|Made a .* Made a /);
  if (/(Won|Lost)$/.test(name)) assert.equal(seen.outcome, name.endsWith('Won') ? 'won' : 'lost');
  if (attributes.guidance) assert.equal(seen.guidance, attributes.guidance);
  if (state.pastDays) assert.equal(seen.days, state.pastDays + 1);
  if (name === 'SharedResult') assert.match(seen.printed, /\nhttps:\/\/example.com\/play#shoal=2[\w-]+$/);
  if (name === 'Brand') assert.equal(seen.corners, '0px');
  if (name === 'Booch') assert.match(seen.spoken, /Booched/);

  const signs = [];
  if (botActions === Infinity && !state.pastDays) signs.push('[part=end]');
  if (attributes.palette) signs.push(`.frame.${attributes.palette}`);
  await assertSigns(puzzle, name, signs);
}
