/** Lists of small numbers as short text, which is how the bank keeps a day. A space parts one list from the next. */

/** A day's position, as the lists of whole numbers from 0 up that its puzzle's format reads. */
export type Fields = readonly (readonly number[])[];

/** A number's last digit is one of these, and any digits before it are from `HIGH`. */
const LOW = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const HIGH = '!#$%&()*+,./:;=?';

function numberToText(value: number): string {
  let text = LOW[value % LOW.length];
  for (let rest = Math.floor(value / LOW.length); rest; rest = Math.floor(rest / HIGH.length)) {
    text = HIGH[rest % HIGH.length] + text;
  }
  return text;
}

function numbersIn(text: string): number[] {
  const numbers: number[] = [];
  let high = 0;
  for (const char of text) {
    if (HIGH.includes(char)) high = high * HIGH.length + HIGH.indexOf(char);
    else {
      numbers.push(high * LOW.length + LOW.indexOf(char));
      high = 0;
    }
  }
  return numbers;
}

export const fieldsToText = (fields: Fields): string => fields.map((each) => each.map(numberToText).join('')).join(' ');

export const fieldsIn = (text: string): Fields => text.split(' ').map(numbersIn);
