/** The browser tests. `SHOAL_ENGINE` picks the engine, and `SHOAL_FULL=1` turns on the long sweeps. */
import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import getPort from 'get-port';
import { ENGINES } from './scripts/browsers/launchers.mjs';
import { touchPlugin } from './scripts/browsers/touch.mjs';
import { BROWSER_FOLDERS } from './scripts/project.mjs';

const { SHOAL_ENGINE: engine = 'chromium', SHOAL_FULL } = process.env;
if (!Object.hasOwn(ENGINES, engine)) throw new Error(`SHOAL_ENGINE is one of ${Object.keys(ENGINES).join(', ')}.`);
const full = SHOAL_FULL === '1';
const minutes = (count) => count * 60_000;

export default {
  files: BROWSER_FOLDERS.map((folder) => `${folder}/**/*.test.ts`),
  // Lit's development build warns on every page, and is not what ships.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  port: await getPort({ host: '127.0.0.1' }),
  browsers: [await ENGINES[engine]()],
  // A tab in the background gets no frames, and real input goes only to the one in front.
  concurrency: 1,
  browserStartTimeout: minutes(2),
  testsStartTimeout: minutes(1),
  testsFinishTimeout: minutes(full ? 30 : 10),
  testFramework: { config: { timeout: minutes(full ? 5 : 2) } },
  // The runner adds sendMouse, sendKeys, setViewport and emulateMedia itself.
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: fileURLToPath(new URL('tsconfig.json', import.meta.url)) }),
    touchPlugin(),
  ],
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en">
      <head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Tests</title></head>
      <body>
        <script>globalThis.SHOAL = ${JSON.stringify({ full, engine })};</script>
        <script type="module" src="${framework}"></script>
      </body>
    </html>`,
};
