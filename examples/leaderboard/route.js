/** What the routes share. A route gives a status and a body for JSON, and a refusal has a `reason` to show. */

/** @typedef {import('node:http').IncomingMessage} Request */
/** @typedef {[status: number, body: object]} Answer */
/** @typedef {(query: URLSearchParams, request: Request) => Promise<Answer>} Route */

/**
 * @typedef {object} Context
 * @property {import('./scores.js').Scores} scores
 * @property {(job: import('./judge.js').Job) => Promise<import('./judge.js').Verdict>} judge
 * @property {() => number} now
 */

/** `verify` refuses a larger record anyway, so no more is kept. */
const MAX_BYTES = 4 * 1024 * 1024;

/** @type {Answer} */
export const TOO_LARGE = [413, { reason: 'A record is limited to 4 MB.' }];

/** @type {(request: Request) => Promise<string | undefined>} */
export async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BYTES) chunks.push(chunk);
  }
  return size > MAX_BYTES ? undefined : new TextDecoder().decode(Buffer.concat(chunks));
}

/** @type {(verdict: { code: string }) => Answer} */
export const refusalOf = (verdict) => [verdict.code === 'busy' ? 503 : 422, verdict];
