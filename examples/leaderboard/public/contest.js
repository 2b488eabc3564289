/**
 * Plays the signed-in player's attempt, and sends it after every move. The puzzle has no `persist`, so the browser keeps
 * nothing that its next user could see.
 */
import { ask, createPuzzle, find, showResults, UNREACHABLE } from './results.js';

/** @typedef {import('./results.js').Puzzle} Puzzle */

const RETRY_MS = 2000;

/** The player has signed out, another has signed in, or the attempt has been played on somewhere else. */
const OUT_OF_DATE = [401, 403, 409];

const notice = find('#notice');

const fetchAttempt = async () => (await ask('attempt', {})).json();

/**
 * The trial sign-in, which goes with `sign-in.js`.
 * @param {{ name: string } | null} player
 */
function offerSignIn(player) {
  const form = /** @type {HTMLFormElement} */ (find(player ? '#sign-out' : '#sign-in'));
  form.hidden = false;
  find('bdi').textContent = player?.name ?? '';
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    document.cookie = `player=${encodeURIComponent(player ? '' : form.player.value)}; SameSite=Lax`;
    location.reload();
  });
}

/**
 * Returns a function that has the server keep the game as it stands. One request is under way at a time.
 * @type {(puzzle: Puzzle, day: string, player: string) => () => Promise<void>}
 */
function keeperOf(puzzle, day, player) {
  let sending = false;
  let changed = false;

  async function send() {
    const response = await ask('attempt', { day, player }, { method: 'PUT', body: JSON.stringify(puzzle.record) });
    const answer = await response.json();
    if (response.status >= 500) throw new Error(answer.reason);
    if (OUT_OF_DATE.includes(response.status)) return location.reload();
    notice.textContent = answer.reason ?? (answer.over ? 'Your score is in.' : '');
    if (puzzle.state.over) await showResults(puzzle, 'contest', day);
  }

  return async function keep() {
    changed = true;
    if (sending) return;
    sending = true;
    while (changed) {
      changed = false;
      try {
        await send();
        puzzle.paused = false;
      } catch {
        // Play waits, so that the game never gets far ahead of what is kept.
        puzzle.paused = true;
        notice.textContent = `${UNREACHABLE} The game will go on when it can.`;
        changed = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    sending = false;
  };
}

const { player, day, game, record } = await fetchAttempt();
offerSignIn(player);

// Another user may have signed in while this page was in the background, or in the browser's history.
document.addEventListener('visibilitychange', async () => {
  find('#game').style.visibility = 'hidden';
  if (document.hidden) return;
  const now = await fetchAttempt().catch(() => ({ player }));
  if (now.player?.id === player?.id) find('#game').style.visibility = '';
  else location.reload();
});

if (player) {
  const { rules, difficulty, seed, goal } = game;
  const attributes = { rules, difficulty, seed, 'move-limit': goal?.moves, attempts: 1, assists: 'none' };
  const puzzle = await createPuzzle(game.puzzle, attributes);
  if (record) puzzle.saved = record;
  puzzle.append(Object.assign(document.createElement('div'), { slot: 'end', className: 'spread' }));
  puzzle.addEventListener('puzzle-move', keeperOf(puzzle, day, player.id));
  puzzle.addEventListener('puzzle-start', () => showResults(puzzle, 'contest', day));
  find('#game').append(puzzle);
}
