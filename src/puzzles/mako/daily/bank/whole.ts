// Written by `npm run daily -- bank mako`. Released days never change.
import { format } from '../format.js';
import month1 from './mako-01.js';
import month2 from './mako-02.js';
import month3 from './mako-03.js';
import month4 from './mako-04.js';
import month5 from './mako-05.js';
import month6 from './mako-06.js';
import month7 from './mako-07.js';
import month8 from './mako-08.js';
import month9 from './mako-09.js';
import month10 from './mako-10.js';
import month11 from './mako-11.js';
import month12 from './mako-12.js';
import month13 from './mako-13.js';

// prettier-ignore
export const bank = {
  format,
  months: [
    month1,
    month2,
    month3,
    month4,
    month5,
    month6,
    month7,
    month8,
    month9,
    month10,
    month11,
    month12,
    month13,
  ],
};
