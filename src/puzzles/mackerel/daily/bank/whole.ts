// Written by `npm run daily -- bank mackerel`. Released days never change.
import { format } from '../format.js';
import month1 from './mackerel-01.js';
import month2 from './mackerel-02.js';
import month3 from './mackerel-03.js';
import month4 from './mackerel-04.js';
import month5 from './mackerel-05.js';
import month6 from './mackerel-06.js';
import month7 from './mackerel-07.js';
import month8 from './mackerel-08.js';
import month9 from './mackerel-09.js';
import month10 from './mackerel-10.js';
import month11 from './mackerel-11.js';
import month12 from './mackerel-12.js';
import month13 from './mackerel-13.js';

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
