// Written by `npm run daily -- bank snook`. Released days never change.
import { format } from '../format.js';
import month1 from './snook-01.js';
import month2 from './snook-02.js';
import month3 from './snook-03.js';
import month4 from './snook-04.js';
import month5 from './snook-05.js';
import month6 from './snook-06.js';
import month7 from './snook-07.js';
import month8 from './snook-08.js';
import month9 from './snook-09.js';
import month10 from './snook-10.js';
import month11 from './snook-11.js';
import month12 from './snook-12.js';
import month13 from './snook-13.js';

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
