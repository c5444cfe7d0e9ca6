// Bundles the command and its two worker threads into one flat folder. Packages stay outside the bundle.
import { chmodSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';

const ENTRIES = { cli: 'cli.ts', 'store-thread': 'store/store-thread.ts', 'check-thread': 'board/check-thread.ts' };

export async function buildServer(dir) {
  const input = Object.fromEntries(
    Object.entries(ENTRIES).map(([name, file]) => [name, resolve(import.meta.dirname, '../online/server', file)]),
  );
  await build({ input, platform: 'node', external: /^[@\w](?!:)/, output: { dir, cleanDir: true } });
  chmodSync(join(dir, 'cli.js'), 0o755);
}
