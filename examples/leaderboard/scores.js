/** The tables of scores, in memory. To run several copies of the server, put these two methods over a shared database. */

/** @typedef {{ name: string, score: number, rating: string }} Row */

const ROWS = 100;

export class Scores {
  /** @type {Map<string, Row[]>} */
  #tables = new Map();

  /**
   * Keeps each name's best. Of equal scores, the earlier ranks higher.
   * @param {string} seed
   * @param {boolean} assisted
   * @param {Row} row
   */
  add(seed, assisted, row) {
    const rows = [...this.top(seed, assisted), row].sort((a, b) => b.score - a.score);
    const best = rows.filter(({ name }, i) => rows.findIndex((other) => other.name === name) === i);
    this.#tables.set(`${seed} ${assisted}`, best.slice(0, ROWS));
  }

  /**
   * @param {string} seed
   * @param {boolean} assisted
   * @returns {Row[]}
   */
  top(seed, assisted) {
    return this.#tables.get(`${seed} ${assisted}`) ?? [];
  }
}
