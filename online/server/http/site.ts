// The built game, as files. Hashed files are cached for good; everything else is checked on each use.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import type { ServerOptions } from '../options.ts';

const PAGES = ['/', '/index.html', '/live', '/leaderboard'];
/** Tells the page that it came from a game server, so that a static copy need not ask and fail. */
const SERVER_MARK = '<meta name="hard-shoulder-server" content="./">';

function contentPolicy(url: URL, severalNodes: boolean): string {
  // Safari does not count a page's own socket as 'self'. A seat may be on any node.
  const sockets = severalNodes ? 'ws: wss:' : `ws://${url.host} wss://${url.host}`;
  return [
    "default-src 'self'",
    `connect-src 'self' ${sockets}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function siteRoutes({ siteDir, redisUrl }: ServerOptions): Hono {
  async function page(c: Context): Promise<Response> {
    const html = await readFile(join(siteDir, 'index.html'), 'utf8').catch(() => null);
    if (html === null) return c.text('The game has not been built. Run: npm run build', 503);
    return c.html(html.replace('</head>', `${SERVER_MARK}</head>`));
  }

  const isHashed = (c: Context): boolean => c.req.path.startsWith('/assets/');
  const tag = etag({ weak: true });
  return new Hono()
    .use(async (c, next) => {
      await next();
      c.header('Cache-Control', isHashed(c) && c.res.ok ? 'public, max-age=31536000, immutable' : 'no-cache');
      c.header('Content-Security-Policy', contentPolicy(new URL(c.req.url), redisUrl !== null));
      c.header('Vary', 'Accept-Encoding');
    })
    .use((c, next) => (isHashed(c) ? next() : tag(c, next)))
    .on('GET', PAGES, compress(), page)
    .get('/:page{(?:live|leaderboard)}/', (c) => c.redirect(`../${c.req.param('page')}${new URL(c.req.url).search}`))
    .get('*', serveStatic({ root: siteDir, precompressed: true }));
}
