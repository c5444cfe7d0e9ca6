// Builds the sound code into a page of its own, and serves it under the game's script policy.
import { resolve } from 'node:path';
import { build, preview } from 'vite';
import type { Booth } from './page.ts';

declare global {
  const booth: Booth;
}

export async function serveBooth() {
  const config = {
    configFile: false as const,
    logLevel: 'error' as const,
    root: resolve('spec/app/sound/booth'),
    worker: { format: 'es' as const },
    build: { outDir: resolve('.cache/booth', process.env.TEST_PARALLEL_INDEX ?? 'main'), emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': "script-src 'self'" } },
  };
  await build(config);
  const server = await preview(config);
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}
