/** Makes sure of a browser before the tests start, so that two of them never install one at once. */
import { findChrome } from './chrome.mjs';

console.log(`Testing with ${await findChrome()}`);
