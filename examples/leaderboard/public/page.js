/** Sends the finished game's record, and shows the tables of the day that is being played. */
const puzzle = document.getElementsByTagName('puzzle-mackerel')[0];
const [form] = document.forms;
const notice = form.getElementsByTagName('p')[0];

async function showTables() {
  /** @type {Record<string, import('../scores.js').Row[]>} */
  const tables = await (await fetch(`scores?${new URLSearchParams({ seed: puzzle.state.seed })}`)).json();
  for (const { id, tBodies } of document.querySelectorAll('table')) {
    tBodies[0].replaceChildren();
    tables[id].forEach(({ name, score }, index) => {
      const row = tBodies[0].insertRow();
      for (const text of [index + 1, name, score]) row.insertCell().textContent = String(text);
    });
  }
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const query = new URLSearchParams({ name: String(new FormData(form).get('player')) });
  try {
    const response = await fetch(`scores?${query}`, { method: 'POST', body: JSON.stringify(puzzle.record) });
    notice.textContent = response.ok ? 'Your score is in.' : (await response.json()).reason;
    await showTables();
  } catch {
    notice.textContent = 'The server cannot be reached. Your game is saved; try again.';
  }
});

puzzle.addEventListener('puzzle-start', () => {
  notice.textContent = '';
  void showTables();
});
