/** A static file server on loopback, for `npm start`, the tests and the benchmarks. */
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export interface ServeOptions {
  /** The port to try first. If it is busy, or left out, the system picks one. */
  port?: number;
  /** Sent with every answer, such as a content security policy. */
  headers?: OutgoingHttpHeaders;
  /** Texts by path, such as `{ '/a.html': '<p>' }`, which stand over the folder's files. Read at each request. */
  pages?: Record<string, string>;
}

export interface Served {
  /** Ends with a slash. */
  url: string;
  close(): Promise<void>;
}

type Answer = [status: number, headers: OutgoingHttpHeaders, body: string | Buffer];

const plain = (status: number, text: string): Answer => [status, { 'content-type': 'text/plain' }, `${text}\n`];

async function answer(request: IncomingMessage, folder: string, pages: Record<string, string>): Promise<Answer> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return plain(405, 'Only GET and HEAD are served.');
  const { pathname, search } = new URL(request.url ?? '/', 'http://localhost');
  const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html');
  // This keeps out `..` and hidden files alike.
  if (/[/\\]\./.test(path)) return plain(404, 'Not found.');
  const headers = { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' };
  if (Object.hasOwn(pages, path)) return [200, headers, pages[path]];
  const file = join(folder, path);
  if ((await stat(file)).isDirectory()) return [302, { location: `./${pathname.split('/').pop()}/${search}` }, ''];
  return [200, headers, await readFile(file)];
}

export async function serve(folder: string, { port = 0, headers, pages = {} }: ServeOptions = {}): Promise<Served> {
  const server = createServer(async (request, response) => {
    const [status, own, body] = await answer(request, folder, pages).catch(() => plain(404, 'Not found.'));
    response.writeHead(status, { 'cache-control': 'no-store', ...own, ...headers }).end(body);
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
