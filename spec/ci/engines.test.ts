// The built worker, byte for byte, in the bare engines of Safari (jsc) and Firefox (js102).
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { builtWorker, soloRaces } from '../sim/engines.ts';

const races = soloRaces();
const dir = mkdtempSync(join(tmpdir(), 'hard-shoulder-engines-'));
afterAll(() => rmSync(dir, { recursive: true }));

copyFileSync(`dist/site/${builtWorker()}`, join(dir, 'worker.mjs'));
writeFileSync(
  join(dir, 'scope.mjs'),
  `export const listeners = [];
  const say = globalThis.print ?? console.log;
  Object.assign(globalThis, {
    self: globalThis,
    addEventListener: (type, listener) => type === 'message' && listeners.push(listener),
    postMessage: (message) => message.type === 'over' && say(message.hash),
  });
  globalThis.performance ??= { now: Date.now };
  for (const name of ['setTimeout', 'clearTimeout', 'TextEncoder', 'TextDecoder']) globalThis[name] ??= function () {};`,
);
writeFileSync(
  join(dir, 'ride.mjs'),
  `import { listeners } from './scope.mjs';
  import './worker.mjs';
  for (const { setup, inputs } of ${JSON.stringify(races)}) {
    listeners[0]({ data: { type: 'solo', race: 1, setup, inputs: Uint16Array.from(inputs) } });
    listeners[0]({ data: { type: 'resume' } });
  }`,
);

test.each([
  ['node', []],
  ['jsc', ['-m']],
  ['js102', ['-m']],
])('the built worker ends each race on the same hash in %s', (engine, flags) => {
  const printed = execFileSync(engine, [...flags, 'ride.mjs'], { cwd: dir, encoding: 'utf8' });
  expect(printed.trim().split('\n').map(Number)).toEqual(races.map(({ hash }) => hash));
});
