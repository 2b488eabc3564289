import { demand } from './shape.js';

/** The seed that `seed="daily"` deals on a UTC date, which is given as `YYYY-MM-DD`. The core reads no clock. */
export function dailySeed(date: string): string {
  const holds = typeof date === 'string' && /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(date);
  demand(holds, 'date', 'be text such as 2027-01-31');
  return `daily-${date}`;
}
