// Writes the plain script. With --serve, it serves index.html instead, and reloads the page when a source changes.
import { build, context } from 'esbuild';
import { plainScript } from 'shoal-puzzles/build';

const options = { ...plainScript('src/script.ts', 'dist/puzzle-oyster.js'), logLevel: 'info' };
const RELOAD = "new EventSource('/esbuild').addEventListener('change', () => location.reload());";

if (process.argv.includes('--serve')) {
  const live = await context({ ...options, write: false, minify: false, sourcemap: true, banner: { js: RELOAD } });
  await live.watch();
  await live.serve({ host: '127.0.0.1', servedir: '.' });
} else {
  await build(options);
}
