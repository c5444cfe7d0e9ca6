// Vitest reaches every import through a getter, which makes the rules several times slower than they ship.
// A test that rides many whole races imports its helper as one bundle instead.
import { rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'rolldown';

export async function bundled(path) {
  const file = resolve('.cache/bundled', `${basename(path, '.ts')}-${process.pid}.mjs`);
  await build({ input: path, platform: 'node', external: /^[@\w](?!:)[^.]*$/, output: { file } });
  const module = await import(file);
  rmSync(file);
  return module;
}
