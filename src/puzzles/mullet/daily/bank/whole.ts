// Written by `npm run daily -- bank mullet`. Released days never change.
import { format } from '../format.js';
import month1 from './mullet-01.js';
import month2 from './mullet-02.js';
import month3 from './mullet-03.js';
import month4 from './mullet-04.js';
import month5 from './mullet-05.js';
import month6 from './mullet-06.js';
import month7 from './mullet-07.js';
import month8 from './mullet-08.js';
import month9 from './mullet-09.js';
import month10 from './mullet-10.js';
import month11 from './mullet-11.js';
import month12 from './mullet-12.js';
import month13 from './mullet-13.js';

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
