/** Takes a ticket for each attempt, sends the finished game's record, and shows the tables of the day that is being played. */
const puzzle = document.getElementsByTagName('puzzle-mackerel')[0];
const [form] = document.forms;
const notice = form.getElementsByTagName('p')[0];
const button = form.getElementsByTagName('button')[0];

const UNREACHABLE = 'The server cannot be reached. Your game is saved; try again.';

/** @type {string | undefined} */
let ticket;

/** @type {(path: string, query: Record<string, string>, init?: RequestInit) => Promise<Response>} */
const ask = (path, query, init) => fetch(`${path}?${new URLSearchParams(query)}`, init);

async function showTables() {
  const response = await ask('scores', { day: puzzle.state.seed.replace('daily-', '') });
  /** @type {Record<string, import('../scores.js').Row[]>} */
  const tables = await response.json();
  for (const { id, tBodies } of document.querySelectorAll('table')) {
    tBodies[0].replaceChildren();
    tables[id].forEach(({ name, score }, index) => {
      const row = tBodies[0].insertRow();
      for (const text of [index + 1, name, score]) row.insertCell().textContent = String(text);
    });
  }
}

/** @returns {Promise<string | undefined>} The reason, if the server gives no ticket. */
async function takeTicket() {
  const answer = await (await ask('tickets', { seed: puzzle.state.seed }, { method: 'POST' })).json();
  ticket = answer.ticket;
  return answer.reason;
}

/** @returns {Promise<string>} What to tell the player. */
async function sendScore() {
  const refusal = ticket ? undefined : await takeTicket();
  if (refusal) return refusal;
  const query = { name: String(new FormData(form).get('player')), ticket: String(ticket) };
  // A refused name and a busy server leave the ticket unspent. After any other outcome it may be gone.
  ticket = undefined;
  const response = await ask('scores', query, { method: 'POST', body: JSON.stringify(puzzle.record) });
  if (response.status === 400 || response.status === 503) ticket = query.ticket;
  if (!response.ok) return (await response.json()).reason;
  await showTables();
  return 'Your score is in.';
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (button.ariaDisabled) return;
  button.ariaDisabled = 'true';
  notice.textContent = await sendScore().catch(() => UNREACHABLE);
  button.ariaDisabled = null;
});

function beginAttempt() {
  notice.textContent = '';
  ticket = undefined;
  Promise.all([takeTicket(), showTables()]).catch(() => (notice.textContent = UNREACHABLE));
}

// The first game may have started before this module ran, so it is not left to the event.
void puzzle.updateComplete.then(() => {
  beginAttempt();
  puzzle.addEventListener('puzzle-start', beginAttempt);
});
