/** Plays the game that the address names, sends its record, and shows the results of its day. */
import { ask, createPuzzle, find, showResults, UNREACHABLE } from './results.js';

/** The attributes of each series. The server goes by UTC, and ranks no game that was played without its clock. */
const COMMON = { 'time-zone': 'UTC', persist: 'leaderboard', rules: 1 };
const SERIES = {
  puzzle: { ...COMMON, challenge: 'daily', assists: 'none' },
  game: { ...COMMON, seed: 'daily', practice: '', assists: 'undo hint' },
};

/** Sets the form from the address, and reads it back, so that only its own choices get through. */
function readChoice() {
  const { puzzle, series, day } = /** @type {HTMLFormElement} */ (find('#choice'));
  const query = new URLSearchParams(location.search);
  for (const field of [puzzle, series, day]) field.value = query.get(field.name);
  puzzle.value ||= 'mackerel';
  series.value ||= 'puzzle';
  day.max = new Date().toISOString().slice(0, 10);
  return { name: puzzle.value, series: /** @type {keyof SERIES} */ (series.value), date: day.value || undefined };
}

const { name, series, date } = readChoice();
const puzzle = await createPuzzle(name, { ...SERIES[series], date });
puzzle.append(/** @type {HTMLTemplateElement} */ (find('template')).content);
const form = /** @type {HTMLFormElement} */ (find('form', puzzle));
const notice = find('[role=status]', form);
const button = find('button', form);

/** Both series' seeds end with their date. */
const showDay = () => showResults(puzzle, series, puzzle.state.seed.slice(-10));

/** @returns {Promise<string>} What to tell the player. It is always safe to send a score again. */
async function sendScore() {
  const { record } = puzzle;
  const issued = await ask('tickets', { puzzle: name, seed: record.seed }, { method: 'POST' });
  const { ticket, reason } = await issued.json();
  if (!issued.ok) return reason;
  const query = { name: form.player.value, ticket };
  const response = await ask('scores', query, { method: 'POST', body: JSON.stringify(record) });
  if (!response.ok) return (await response.json()).reason;
  await showDay();
  return 'Your score is in.';
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (button.ariaDisabled) return;
  button.ariaDisabled = 'true';
  notice.textContent = await sendScore().catch(() => `${UNREACHABLE} Your game is saved, so try again.`);
  button.ariaDisabled = null;
});

function refresh() {
  notice.textContent = '';
  showDay().catch(() => (notice.textContent = UNREACHABLE));
}

// A finished game that comes back after a reload fires only `puzzle-start`.
puzzle.addEventListener('puzzle-start', refresh);
puzzle.addEventListener('puzzle-end', refresh);
find('#game').append(puzzle);
