// The built game, as files. Hashed files are cached for good; everything else is checked on each use.

import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { etag } from 'hono/etag';
import type { ServerOptions } from '../options.ts';

const PAGES = ['/', '/live', '/leaderboard'];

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
  const isHashed = (c: Context): boolean => c.req.path.startsWith('/assets/');
  const tag = etag({ weak: true });
  return new Hono()
    .use(async (c, next) => {
      // Every file is small, and `serveStatic` throws at a range past the end.
      c.req.raw.headers.delete('Range');
      await next();
      c.header('Cache-Control', isHashed(c) && c.res.ok ? 'public, max-age=31536000, immutable' : 'no-cache');
      c.header('Content-Security-Policy', contentPolicy(new URL(c.req.url), redisUrl !== null));
      c.header('Vary', 'Accept-Encoding');
    })
    .use((c, next) => (isHashed(c) ? next() : tag(c, next)))
    .on('GET', PAGES, serveStatic({ root: siteDir, path: 'index.html', precompressed: true }))
    .get('/:page{(?:live|leaderboard)}/', (c) => c.redirect(`../${c.req.param('page')}${new URL(c.req.url).search}`))
    .get('*', serveStatic({ root: siteDir, precompressed: true }));
}
