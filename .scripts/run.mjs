// Runs a TypeScript file on any supported Node: `node .scripts/run.mjs spec/bench/main.ts --json`.
// It is bundled as the product is, so that what it times is what ships. `file.ts#name` also calls that export, and
// gives its answer to the process that forked this one.
import { rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';

const [entry, name] = process.argv.splice(2, 1)[0].split('#');
const dir = resolve(import.meta.dirname, '../.cache/run', String(process.pid));
process.on('exit', () => rmSync(dir, { recursive: true, force: true }));
await build({ input: resolve(entry), platform: 'node', external: /^[@\w](?!:)/, output: { dir } });
const exported = await import(pathToFileURL(resolve(dir, basename(entry).replace(/\.ts$/, '.js'))).href);
if (name) {
  const answer = await exported[name]();
  process.send?.(answer ?? null, () => process.exit());
}
