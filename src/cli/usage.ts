/** What `--help` prints, and the error for a call that does not follow it. */
import { ASSISTS } from '../core/record.js';
import { PUZZLES } from '../puzzles/all/list.js';

export class WrongCall extends Error {}

export const USAGE = `Usage: shoal-puzzles verify [flags] FILE...
       shoal-puzzles inspect [flags] FILE...
       shoal-puzzles create NAME

"verify" replays each record, and accepts only a finished game with the default
options and no setup, goal or assist, unless a flag says otherwise.
"inspect" replays any record, finished or not, and says what it holds.
"create" writes the folder NAME, with a small puzzle to make your own.

A FILE has one record, a JSON array of records, or one record on each line.
It is UTF-8, or UTF-16 with a byte order mark. It may be a pattern such as
*.json, and "-" is standard input.

  --json                Print one line of JSON for each record
  --with MODULE         Also know the puzzles that this file or package exports
  -h, --help            Print this text
  -v, --version         Print the version

The game that "verify" expects:

  --puzzle NAME         ${PUZZLES.map(({ name }) => name).join(', ')}
  --daily DATE          That puzzle's puzzle of the day, such as 2027-01-31
  --difficulty N        The level
  --seed TEXT           The seed; a daily game's is like daily-2027-01-31
  --rules N             The version of the rules
  --options JSON        The puzzle's options, as an object
  --setup JSON          The starting position, as an object
  --goal JSON           The goal, such as {"score":100,"moves":3}
  --allow-assists LIST  Any of ${ASSISTS.join(',')}

Exit code: 0 if every record holds, 1 if any does not or cannot be read,
2 for a wrong call.

Example: shoal-puzzles verify --puzzle mackerel --difficulty 2 --seed harbor game.json`;
