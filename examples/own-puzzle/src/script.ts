/** What the plain script holds: the puzzle and its translation. */
import './de.js';

export * from './index.js';
