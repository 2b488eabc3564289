/** Marlin's positions, written as pictures: the top row first, and a letter a square. */
import { times } from '../../src/core/lists.js';
import { Random, seedState } from '../../src/core/random.js';

/** Capitals are duals: `D` is red/blue, `E` blue/red and `F` red/yellow. */
const CLOTHS = {
  r: 'red', b: 'blue', y: 'yellow', g: 'green', p: 'purple', o: 'orange',
  D: 'red/blue', E: 'blue/red', F: 'red/yellow', '*': 'rainbow',
}; // prettier-ignore

export const FIELDS = 'board piece next supply quota made combos extra tools recycles mode'.split(' ');

const rowsOf = (picture) => picture.split(' ').reverse();

export const boardOf = (picture) => times(12, (y) => times(8, (x) => CLOTHS[rowsOf(picture)[y]?.[x]] ?? null));

export const pieceOf = (picture, left = 0, bottom = 0) =>
  rowsOf(picture).flatMap((row, y) =>
    [...row].flatMap((letter, x) => (CLOTHS[letter] ? [{ x: left + x, y: bottom + y, color: CLOTHS[letter] }] : [])),
  );

export const pictureOf = (board) =>
  board
    .map((row) => row.map((cloth) => Object.keys(CLOTHS).find((letter) => CLOTHS[letter] === cloth) ?? '.').join(''))
    .map((row) => row.replace(/\.+$/, '') || '.')
    .reverse()
    .join(' ')
    .replace(/^(\.( |$))+/, '');

/** Nine rows of these letters at random, unsettled, with a full toolbox. */
export function denseSetup(letters, seed) {
  const random = new Random(seedState(letters + seed));
  const rows = times(9, () => times(8, () => random.pick([...letters])).join(''));
  const tools = random.shuffle(['scissors', 'needle', 'rainbow', 'rainbow-dye', 'dye:red', 'hamper']).slice(0, 3);
  return { board: boardOf(rows.join(' ')), tools };
}

export const DENSE = ['rrbb.', 'rrbD*', 'rbDEF*..', 'rD*', 'rrrb', '**r.', 'DDE.b', 'rbygpo...'];
