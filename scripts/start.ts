/** `npm start`, once the site is built. `PORT` picks the port to try first. */
import { fromRoot } from './project.mjs';
import { serve } from './serve.js';

const { url } = await serve(fromRoot('site'), { port: Number(process.env.PORT || 8000) });
console.log(`Shoal Puzzles is at ${url} (Ctrl+C stops it).`);
