/** A static file server on loopback, for `npm start`, the tests and the benchmarks. */
import { once } from 'node:events';
import { createServer, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lookup } from 'mrmime';
import sirv from 'sirv';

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

export async function serve(folder: string, { port = 0, headers, pages = {} }: ServeOptions = {}): Promise<Served> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers ?? {})) if (value) response.setHeader(name, value);
    const path = (request.url ?? '/').split('?')[0].replace(/\/$/, '/index.html');
    if (!Object.hasOwn(pages, path)) return files(request, response);
    const type = `${lookup(path) ?? 'text/plain'}; charset=utf-8`;
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(pages[path]);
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
