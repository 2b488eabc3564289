// A month's calendar, with a dot for each puzzle of each day.
import { addressOf, dateOf, inWords, partsOf, progressOf, PUZZLES, today } from './site.js';

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** `results` has each puzzle's `days`. A day that is yet to come is no link. */
function dayOf(date, chosen, results) {
  const item = create('li');
  const link = item.appendChild(create('a', { textContent: partsOf(date)[2] }));
  if (date > today()) return item;
  const dots = link.appendChild(create('span', { className: 'dots' }));
  PUZZLES.forEach(({ name }, index) => {
    const className = results[index][date]?.stars ? 'won' : '';
    dots.appendChild(create('i', { className })).dataset.puzzle = name;
  });
  link.href = addressOf(date);
  link.ariaLabel = `${inWords(date, { month: 'long', day: 'numeric' })}: ${dots.querySelectorAll('.won').length} of 5 won`;
  link.ariaCurrent = date === chosen ? 'date' : null;
  return item;
}

/** Shows the month in which the date `within` lies. */
export function showArchive(chosen, within = chosen) {
  const [year, month] = partsOf(within);
  const first = dateOf(year, month, 1);
  const next = dateOf(year, month + 1, 1);
  const [, , length] = partsOf(dateOf(year, month + 1, 0));
  const results = PUZZLES.map(({ name }) => progressOf(name).days);
  const days = Array.from({ length }, (_, index) => dayOf(dateOf(year, month, index + 1), chosen, results));
  // The week begins on Monday, and Sunday is day 0.
  days[0].style.gridColumnStart = new Date(first).getUTCDay() || 7;
  document.querySelector('#days').replaceChildren(...days);
  document.querySelector('#month').textContent = inWords(first, { month: 'long', year: 'numeric' });

  const hasLater = next <= today();
  document.querySelector('#earlier').onclick = () => showArchive(chosen, dateOf(year, month - 1, 1));
  document.querySelector('#later').onclick = () => hasLater && showArchive(chosen, next);
  document.querySelector('#later').ariaDisabled = String(!hasLater);
}
