import { type DailySource, dailySource } from '../../../core/index.js';
import { months } from './bank/months.js';
import { format } from './format.js';

/** The puzzle of any date. It fetches only the month that holds it. */
export const daily: DailySource = /* @__PURE__ */ dailySource(format, months);
