// The plainest of web servers: files from a folder under a sub-path, with no fallback and no compression.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SUB_PATH = '/games/hard-shoulder/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * Set `folder` to publish another build, and `withheld` to a RegExp of files to refuse.
 * `missed` lists what was asked for and not found.
 */
export async function startStaticHost(folder = 'dist/site') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const file = pathname.slice(SUB_PATH.length) || 'index.html';
    const isServed = pathname.startsWith(SUB_PATH) && !host.withheld?.test(file);
    const body = isServed && (await readFile(join(host.folder, file)).catch(() => null));
    if (!body) host.missed.push(pathname);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(file)] ?? 'text/plain' });
    response.end(body || 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    folder,
    withheld: null,
    missed: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
