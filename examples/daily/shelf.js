// One day's five cards. All that they know comes from `readProgress`, so no game is fetched for them.
import { addressOf, inWords, progressOf, PUZZLES, today } from './site.js';

const STATES = { new: 'Play', begun: 'Continue', done: 'Done' };

function stateOn(date, progress) {
  if (date === today()) return progress.today;
  if (!progress.days[date]) return 'new';
  return progress.days[date].stars ? 'done' : 'begun';
}

function cardOf({ name, title, idea }, date) {
  const card = document.querySelector('#card').content.firstElementChild.cloneNode(true);
  const progress = progressOf(name);
  const state = stateOn(date, progress);
  const stars = progress.days[date]?.stars ?? 0;
  Object.assign(card.dataset, { puzzle: name, state });
  card.querySelector('a').href = addressOf(date, name);
  card.querySelector('use').setAttribute('href', `art.svg#${name}`);
  card.querySelector('h2').textContent = title;
  card.querySelector('.idea').textContent = idea;
  card.querySelector('.state').textContent = STATES[state];
  card.querySelector('.streak').textContent =
    progress.streak && date === today() ? `${progress.streak}-day streak` : '';
  Object.assign(card.querySelector('.stars'), {
    hidden: state !== 'done',
    textContent: '★'.repeat(stars).padEnd(3, '☆'),
    ariaLabel: `${stars} of 3 stars`,
  });
  return card;
}

export function showShelf(date) {
  const cards = PUZZLES.map((puzzle) => cardOf(puzzle, date));
  const done = cards.filter(({ dataset }) => dataset.state === 'done').length;
  const invitation = 'A few moves each, and no luck. Three stars is the best there is.';
  document.querySelector('#cards').replaceChildren(...cards);
  document.querySelector('#date').textContent = inWords(date, { dateStyle: 'full' });
  document.querySelector('#shelf-title').textContent = date === today() ? 'Today’s five' : 'From the archive';
  document.querySelector('#tally').textContent = done ? `You have done ${done} of 5.` : invitation;
}
