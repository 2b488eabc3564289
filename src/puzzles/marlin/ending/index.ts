import { ending as picture } from './ending.js';
import { MARLIN_ENDING } from './messages.js';

export const ending = { ...picture, messages: MARLIN_ENDING };
