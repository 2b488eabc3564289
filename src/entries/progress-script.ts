/** `dist/progress.js`, for a page without modules. */
import { readProgress } from '../storage/read-progress.js';

Object.assign(globalThis, { shoalProgress: { readProgress } });
