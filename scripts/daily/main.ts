/** `npm run daily`: writes a puzzle's bank, prints days of it, or measures all the banks for the manual. */
import type { Recipe } from '../../src/core/days/generate.js';
import { RECIPES } from '../../src/puzzles/all/recipes.js';
import { writeBank } from './bank.js';

const USAGE = `Usage: npm run daily -- bank PUZZLE
       npm run daily -- show PUZZLE DATE [DAYS]
       npm run daily -- grades
PUZZLE is one of ${Object.keys(RECIPES).join(', ')}.`;

const [command, name, date, days = '7'] = process.argv.slice(2);
const recipes = Object.values(RECIPES) as unknown as Recipe[];
const recipe = recipes.find(({ format }) => format.rules.name === name);

// The last two are imported late, because they read the banks that the first one writes.
if (command === 'bank' && recipe) writeBank(recipe);
else if (command === 'show' && recipe) (await import('./show.js')).showDays(recipe.format.rules, date, Number(days));
else if (command === 'grades') (await import('./grades.js')).writeGrades(recipes);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
