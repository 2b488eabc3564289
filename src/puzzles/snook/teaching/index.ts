import { SNOOK_TEACHING } from './messages.js';
import { help, lesson, outfits } from './teaching.js';

export const teaching = { lessons: { lesson, 'lesson-outfits': outfits }, help, messages: SNOOK_TEACHING };
