// Written by `npm run daily -- bank marlin`. Released days never change.
import { format } from '../format.js';
import month1 from './marlin-01.js';
import month2 from './marlin-02.js';
import month3 from './marlin-03.js';
import month4 from './marlin-04.js';
import month5 from './marlin-05.js';
import month6 from './marlin-06.js';
import month7 from './marlin-07.js';
import month8 from './marlin-08.js';
import month9 from './marlin-09.js';
import month10 from './marlin-10.js';
import month11 from './marlin-11.js';
import month12 from './marlin-12.js';
import month13 from './marlin-13.js';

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
