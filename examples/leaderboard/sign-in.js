/** Who is playing the contest. This is the one function to replace with your own site's sign-in. */
import { readName } from './names.js';

/**
 * The player who sent a request, or `undefined` if nobody is signed in. `id` must never change, and only that player
 * sees it. `name` is shown in the tables.
 *
 * This one is for trying the contest out: it believes any name in the cookie `player`, and asks for no password.
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<{ id: string, name: string } | undefined>}
 */
export async function playerOf(request) {
  const cookies = new URLSearchParams(request.headers.cookie?.replaceAll(/; */g, '&'));
  const player = readName(cookies.get('player') ?? '');
  return 'reason' in player ? undefined : { id: player.key, name: player.name };
}
