/** A record file's bytes as text. It needs nothing of Node's, so a page can read files with it too. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_BYTES } from '../core/limits.js';

/** The largest record, in UTF-16 with a byte order mark. */
export const MAX_FILE = 2 * MAX_BYTES + 2;

/** UTF-8, unless a byte order mark says UTF-16. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes);
