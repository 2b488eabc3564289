import { ending as picture } from './ending.js';
import { MAKO_ENDING } from './messages.js';

export const ending = { ...picture, messages: MAKO_ENDING };
