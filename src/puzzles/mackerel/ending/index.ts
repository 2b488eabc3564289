import { ending as picture } from './ending.js';
import { MACKEREL_ENDING } from './messages.js';

export const ending = { ...picture, messages: MACKEREL_ENDING };
