// Starts the built command on a free port with an empty data directory, for tests, pictures and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives `{url, dataDir, output(), stop()}`. The address ends in a slash. */
export async function startGame(args = []) {
  const dataDir = mkdtempSync(join(tmpdir(), 'hard-shoulder-'));
  const { DATABASE_URL, REDIS_URL, HOST, ...env } = process.env;
  const command = ['dist/server/cli.js', 'serve', '--port', '0', '--data-dir', dataDir, ...args];
  const server = spawn(process.execPath, command, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(server, 'exit');
  let output = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const [address] = output.match(/https?:\/\/(localhost|127\.0\.0\.1):\d+(?=\D)/) ?? [];
        if (address) resolve(`${address}/`);
      });
    }
    exited.then(() => reject(new Error(`The server stopped before it was listening:\n${output}`)));
  });
  return {
    url,
    dataDir,
    output: () => output,
    async stop() {
      server.kill();
      await exited;
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
