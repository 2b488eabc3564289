// Shows what the address asks for: #/DAY/ is a day's five, and #/DAY/PUZZLE is one of them. DAY is a date, or `today`.
import { showArchive } from './archive.js';
import { showShelf } from './shelf.js';
import { addressOf, inWords, isDate, PERSIST, PUZZLES, TIME_ZONE, today } from './site.js';

/** The attributes see to the day's puzzle, its tries, the streak and sharing. The loader fetches the puzzle. */
function elementFor(name, date) {
  const element = document.createElement(`puzzle-${name}`);
  const attributes = {
    challenge: 'daily',
    persist: PERSIST,
    'time-zone': TIME_ZONE,
    'share-url': `${location.pathname}#/${date}/${name}`,
    theme: 'inherit',
  };
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  // Only a game without a `date` extends the streak.
  if (date !== today()) element.setAttribute('date', date);
  return element;
}

function showGame(puzzle, date) {
  const next = PUZZLES[(PUZZLES.indexOf(puzzle) + 1) % PUZZLES.length];
  const day = date === today() ? 'Today' : inWords(date, { dateStyle: 'medium' });
  document.querySelector('#board').append(elementFor(puzzle.name, date));
  document.querySelector('#game-title').textContent = day;
  document.querySelector('#back').href = addressOf(date);
  Object.assign(document.querySelector('#next'), { href: addressOf(date, next.name), textContent: `${next.title} ›` });
}

/** A date that is nonsense, or is yet to come, gives today's. */
function show() {
  const [, day, name] = location.hash.split('/');
  const date = isDate(day) && day <= today() ? day : today();
  const puzzle = PUZZLES.find((each) => each.name === name);
  document.title = `${puzzle?.title ?? 'Games'} · Harbor Times`;
  document.querySelector('#shelf').hidden = !!puzzle;
  document.querySelector('#game').hidden = !puzzle;
  document.querySelector('#board').replaceChildren();
  if (puzzle) return showGame(puzzle, date);
  showShelf(date);
  showArchive(date);
}

/** Another tab may have played, or midnight may have passed. A puzzle on show keeps up by itself. */
function refresh() {
  if (document.querySelector('#game').hidden) show();
}

addEventListener('hashchange', () => {
  show();
  scrollTo(0, 0);
  document.querySelector('main:not([hidden]) h1').focus();
});
addEventListener('storage', refresh);
document.addEventListener('visibilitychange', refresh);
show();
