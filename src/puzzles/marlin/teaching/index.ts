import { MARLIN_TEACHING } from './messages.js';
import { help, lesson } from './teaching.js';

export const teaching = { lessons: { lesson }, help, messages: MARLIN_TEACHING };
