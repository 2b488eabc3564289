/** Checks, from what the element shows and records, that a story is in the state that it names. */
import assert from 'node:assert/strict';

/** What must be in the shadow root of a story whose name matches. */
const SIGNS = [
  [/^FirstScreen$/, '.target'],
  [/^Paused/, '[part=paused]'],
  [/^PausedByPlayer$/, '.covered [part=paused] [data-id=resume]'],
  [/^Lesson$/, '[part=lesson]'],
  [/^Hint$/, '.advice.hint'],
  [/^Replay$/, '[part=replay] [data-id=replay-back]:not([aria-disabled])'],
  [/^Menu$/, '[part=menu]'],
  [/^HowToPlay$/, '[part=help]'],
  [/^Light$/, '.frame.light'],
  [/^Dark$/, '.frame.dark'],
  [/^Translated$/, '.frame[lang=de]'],
  [/^Refused/, '.status.refused'],
  [/InHand$/, '.twin[aria-pressed=true]'],
  [/^(ChangeOfWidth|Recycle|Closing)$/, '[part=question]'],
  [/^TimeRunningOut$/, '.urgent'],
];

export async function assertReached(puzzle, name, state) {
  const { attributes = {}, setup, moves = [], botActions = 0, point, width } = state;
  const seen = await puzzle.evaluate((el) => ({
    record: el.record,
    over: el.state.over,
    width: el.clientWidth,
    status: el.shadowRoot.querySelector('[part=status]')?.textContent.trim(),
    spoken: el.shadowRoot.querySelector('[aria-live]').textContent,
  }));
  const { record } = seen;
  assert.equal(record.difficulty, attributes.difficulty ?? 1);
  assert.deepEqual(record.setup ?? undefined, setup);
  for (const [option, value] of Object.entries(record.options ?? {})) assert.equal(value, attributes[option] ?? value);
  if (!botActions) assert.deepEqual(record.moves.slice(0, moves.length), moves);
  else if (botActions === Infinity) assert.ok(seen.over, 'the game is over');
  else assert.ok(record.moves.length >= botActions && !seen.over, 'the game is under way');
  if (point) assert.ok(seen.status, 'pointing gives a preview');
  if (width) assert.equal(seen.width, width);
  if (name === 'Chain') assert.match(seen.spoken, /Double|Triple|Made a .* Made a |Combo 6/);
  if (name === 'Booch') assert.match(seen.spoken, /Booched/);

  const signs = SIGNS.filter(([pattern]) => pattern.test(name)).map(([, selector]) => selector);
  if (botActions === Infinity) signs.push('[part=end]');
  if (attributes.palette) signs.push(`.frame.${attributes.palette}`);
  for (const selector of signs) assert.ok(await puzzle.locator(selector).count(), `${name} shows ${selector}`);
}
