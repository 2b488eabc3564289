import { leaderboard } from './server.js';

const port = Number(process.env.PORT ?? 8080);
leaderboard().listen(port, '127.0.0.1', () => console.log(`The leaderboard is at http://127.0.0.1:${port}/`));
