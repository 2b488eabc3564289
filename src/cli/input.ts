/** Reads a record's file as people save them, and never more of it than a record could fill. */
import { createReadStream, existsSync } from 'node:fs';
import { sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { type Refusal, refusal } from '../core/rules.js';
import { decode, MAX_FILE } from './decode.js';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'Permission to read it is denied.',
  EPERM: 'Permission to read it is denied.',
};

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string): Promise<string | Refusal> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_FILE) return refusal('too-large', 'A file is limited to 8 MB, and a record to 4 MB.');
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    return refusal('unreadable', CAUSES[code] ?? `It cannot be read (${code}).`);
  }
  return decode(Buffer.concat(chunks));
}

/** The files that an argument names. Windows shells, and quotes anywhere, leave a pattern such as `*.json` as it is. */
export function expand(argument: string): string[] {
  const pattern = argument.replaceAll(sep, '/');
  if (existsSync(argument) || !isDynamicPattern(pattern)) return [argument];
  const files = globSync(pattern, { expandDirectories: false }).sort();
  return files.length ? files : [argument];
}
