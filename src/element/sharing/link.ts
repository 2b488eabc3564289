/** The link in a shared result. Its fragment names the whole game and the score to beat, and never reaches a server. */
import { readGoal } from '../../core/goal.js';
import { isObject, demand, int } from '../../core/shape.js';
import { dateOfSeed } from '../../engine/calendar.js';
import type { Command } from '../../engine/commands.js';
import { choiceFor } from '../../engine/order.js';
import type { Screen } from '../screen.js';

/** The version of the fragment's layout. Links of every version that was released must go on opening. */
const VERSION = '1';

export function linkFor({ snapshot: { game }, host }: Screen): string | null {
  if (host.shareUrl === null) return null;
  const { puzzle, rules, difficulty, seed, options, goal, score } = game.state;
  const parts = { options: Object.keys(options).length ? options : undefined, setup: game.setup, goal };
  const deal = game.order.challenge
    ? { challenge: game.order.challenge.number }
    : {
        level: difficulty,
        seed,
        ...Object.fromEntries(
          Object.entries(parts).flatMap(([name, value]) => (value ? [[name, JSON.stringify(value)]] : [])),
        ),
      };
  const fields = Object.entries({ shoal: VERSION, puzzle, rules, ...deal, beat: score }).map(([name, value]) => [
    name,
    String(value),
  ]);
  const url = new URL(host.shareUrl, document.baseURI);
  url.hash = String(new URLSearchParams(fields));
  return url.href;
}

export function readLink(fields: URLSearchParams, { puzzle, later, snapshot }: Screen): Command {
  const number = (name: string, min: number, max: number): number =>
    int(min, max)(Number(fields.get(name) || NaN), name);
  const object = (name: string): Record<string, string | number> | undefined => {
    let value: unknown;
    try {
      value = JSON.parse(fields.get(name) ?? 'null');
    } catch {
      // It is refused below.
    }
    demand(value === null || isObject(value), name, 'be a JSON object');
    return (value ?? undefined) as Record<string, string | number> | undefined;
  };
  demand(fields.get('shoal') === VERSION, 'its version', `be ${VERSION}; a newer script may open it`);
  const rules = number('rules', 1, puzzle.rules.version);
  const beat = number('beat', -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  if (fields.has('challenge'))
    return { type: 'choose', choice: { challenge: number('challenge', 1, later?.challenges.length ?? 0) }, beat };

  const [seed, setup, goal] = [fields.get('seed'), object('setup'), readGoal(object('goal'))];
  demand(seed !== null, 'seed', 'be given');
  demand(seed !== 'daily', 'seed', 'name its date');
  const difficulty = number('level', 1, puzzle.rules.maxDifficulty);
  // Dealing the game checks all the rest, and fills in the options that were left out.
  const { options } = puzzle.rules.start({ rules, difficulty, seed, options: object('options'), setup, goal });
  const date = dateOfSeed(seed);
  demand(!date || date <= snapshot.today, 'its date', 'not be in the future');
  const day = date && { seed: 'daily', date: date === snapshot.today ? null : date };
  return { type: 'choose', choice: { ...choiceFor({ difficulty, seed, options, setup, goal }), rules, ...day }, beat };
}
