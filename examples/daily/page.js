// The site's own parts: the archive, and the dark toggle. The puzzle's attributes see to midnight, attempts and sharing.
const ARCHIVE_DAYS = 7;
const DAY = 86_400_000;

const puzzle = document.querySelector('puzzle-mullet');
const inWords = new Intl.DateTimeFormat('en-US', { weekday: 'short', month: 'short', day: 'numeric', timeZone: 'UTC' });

/** Today and the days before it, in the site's time zone, as YYYY-MM-DD. */
function recentDates() {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone: puzzle.timeZone }).formatToParts(Date.now());
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, Number(value)]));
  const today = Date.UTC(year, month - 1, day);
  return Array.from({ length: ARCHIVE_DAYS }, (_, ago) => new Date(today - ago * DAY).toISOString().slice(0, 10));
}

const buttons = Array.from({ length: ARCHIVE_DAYS }, (_, ago) => {
  const button = document.createElement('button');
  button.append(document.createElement('span'), ' ', document.createElement('b'));
  button.addEventListener('click', () => {
    // Only a game without a `date` extends the streak.
    puzzle.date = ago ? button.value : null;
    puzzle.focus();
  });
  document.querySelector('#archive').appendChild(document.createElement('li')).append(button);
  return button;
});

function showArchive() {
  const shown = puzzle.state.seed.replace('daily-', '');
  const { days } = puzzle.stats;
  // A link that someone has edited may open a game of no date.
  document.querySelector('#day').textContent = Date.parse(shown) ? inWords.format(Date.parse(shown)) : '';
  recentDates().forEach((date, ago) => {
    const button = Object.assign(buttons[ago], { value: date, ariaCurrent: String(date === shown) });
    button.firstChild.textContent = ago ? inWords.format(Date.parse(date)) : 'Today';
    button.lastChild.textContent = days[date] ? `${days[date].score} points` : 'Play';
  });
}
puzzle.addEventListener('puzzle-change', showArchive);

const dark = document.querySelector('#dark');
try {
  dark.checked = localStorage.getItem('dark') === 'true';
  dark.addEventListener('change', () => localStorage.setItem('dark', dark.checked));
} catch {
  // Where storage is forbidden, the toggle works but is not remembered.
}
