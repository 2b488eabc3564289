/** Reads a player's name, so that two names that look the same mostly are the same. */

const MAX_LENGTH = 24;

/** Control and format characters, line breaks, what fonts are told not to draw, and the blank Braille pattern. */
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** The invisible characters that spelling needs: the joiners of Persian, of Indic scripts and of emoji, and emoji's styles. */
const JOINERS = /(?<=[\p{L}\p{M}\p{Emoji}])(?:\u200c|\u200d|\ufe0e|\ufe0f)/gu;

/**
 * `key` is the same for names that differ only in case or in joiners.
 * @param {string} text
 * @returns {{ name: string, key: string } | { reason: string }}
 */
export function readName(text) {
  const invisible = INVISIBLE.exec(text.replace(JOINERS, ''))?.[0].codePointAt(0);
  if (invisible !== undefined) {
    const code = invisible.toString(16).toUpperCase().padStart(4, '0');
    return { reason: `A name cannot have an invisible or control character, and this one has U+${code}.` };
  }
  const name = text.normalize('NFKC').replace(/\s+/g, ' ').trim();
  if (!name || [...name].length > MAX_LENGTH) return { reason: `Give a name of 1 to ${MAX_LENGTH} characters.` };
  return { name, key: name.replace(JOINERS, '').toLowerCase() };
}
