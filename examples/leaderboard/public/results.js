/** What both pages do: ask the server, put a puzzle on the page, and show a day's tables and spread. */

/** @typedef {import('../rankings.js').Spread} Spread */
/** @typedef {HTMLElementTagNameMap['puzzle-mackerel']} Puzzle All five have the members that are used here. */

export const UNREACHABLE = 'The server cannot be reached.';

/** @type {(path: string, query: Record<string, string>, init?: RequestInit) => Promise<Response>} */
export const ask = (path, query, init) => fetch(`${path}?${new URLSearchParams(query)}`, init);

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * Fetches one puzzle's script, and makes its element.
 * @type {(name: string, attributes: Record<string, string | number | undefined>) => Promise<Puzzle>}
 */
export async function createPuzzle(name, attributes) {
  await import(`./puzzle-${name}.js`);
  const puzzle = document.createElement(`puzzle-${name}`);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value !== undefined) puzzle.setAttribute(attribute, String(value));
  }
  return /** @type {Puzzle} */ (puzzle);
}

/** @type {(table: HTMLTableElement, rows: import('../rankings.js').Row[]) => void} */
function showTable({ tBodies }, rows) {
  tBodies[0].replaceChildren();
  rows.forEach(({ name, score }, index) => {
    const row = tBodies[0].insertRow();
    for (const text of [index + 1, name, score]) row.insertCell().textContent = String(text);
  });
}

/** @type {(spread: Spread, score: number) => HTMLElement} */
function chartOf({ bars }, score) {
  const chart = document.createElement('ol');
  const tallest = Math.max(...bars.map(({ players }) => players));
  const width = bars[0].to - bars[0].from + 1;
  for (let from = bars[0].from; from <= bars[bars.length - 1].from; from += width) {
    const players = bars.find((bar) => bar.from === from)?.players ?? 0;
    const bar = chart.appendChild(document.createElement('li'));
    bar.textContent = String(from);
    bar.ariaLabel = bar.title = `Players from ${from} to ${from + width - 1} points: ${players}`;
    bar.style.setProperty('--share', String(players / tallest));
    if (score >= from && score < from + width) bar.ariaCurrent = 'true';
  }
  return chart;
}

/** @type {(place: HTMLElement, spread: Spread, score: number) => void} */
function showSpread(place, spread, score) {
  const words = document.createElement('p');
  place.replaceChildren(words);
  if (spread.players < 2) words.textContent = 'Too few have played yet to compare.';
  else {
    words.textContent = `Better than ${spread.betterThan}% of players`;
    place.append(chartOf(spread, score));
  }
}

let latestRequest = 0;

/**
 * Fills the page's tables, and the spread on the puzzle's end card.
 * @type {(puzzle: Puzzle, series: string, day: string) => Promise<void>}
 */
export async function showResults(puzzle, series, day) {
  const request = ++latestRequest;
  const { score } = puzzle;
  const response = await ask('scores', { puzzle: puzzle.state.puzzle, series, day, score: String(score) });
  const results = await response.json();
  if (!response.ok) throw new Error(results.reason);
  if (request !== latestRequest) return;
  for (const table of document.querySelectorAll('table')) showTable(table, results[table.id]);
  showSpread(find('.spread', puzzle), results.spread, score);
}
