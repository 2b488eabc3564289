/** Reads a record's file as people save them, and never more of it than a record could fill. */
import { createReadStream } from 'node:fs';
import { MAX_BYTES } from '../core/limits.js';
import { TOO_LARGE } from '../core/record.js';
import { type Refusal, refusal } from '../core/rules.js';

/** The largest record, in UTF-16 with a byte order mark. */
const MAX_FILE = 2 * MAX_BYTES + 2;

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission to read it is denied.',
  EPERM: 'Permission to read it is denied.',
};

/** JSON opens with an ASCII character, so even with no byte order mark, the zero bytes beside it tell the encoding. */
function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  if (/^(fffe0000|0000feff|(?!00)..000000|000000(?!00))/.test(start)) return 'UTF-32';
  if (/^(fffe|..00)/.test(start)) return 'UTF-16LE';
  return /^(feff|00)/.test(start) ? 'UTF-16BE' : 'UTF-8';
}

function decode(bytes: Buffer): string | Refusal {
  const encoding = encodingOf(bytes);
  try {
    // Guessing at a stray byte would change the seed, and the record would be refused for the wrong cause.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const fault = encoding === 'UTF-32' ? 'It is in UTF-32' : `It is not valid ${encoding} text`;
    return refusal('bad-encoding', `${fault}. Save the record as JSON in UTF-8.`);
  }
}

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string): Promise<string | Refusal> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_FILE) return TOO_LARGE;
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    return refusal('unreadable', CAUSES[code] ?? `It cannot be read (${code}).`);
  }
  return decode(Buffer.concat(chunks));
}
