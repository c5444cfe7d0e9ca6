#!/usr/bin/env node

// The `hard-shoulder` command.

import { SetupError } from '../../sim/setup.ts';
import { type Command, columns, helpOf, readArguments } from './commands/flags.ts';
import { Fault } from './fault.ts';
import { version } from './release.ts';

/** Each loads only what it needs: `serve` keeps the database's code off its own thread. */
const records = (): Promise<typeof import('./commands/records.ts')> => import('./commands/records.ts');
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./commands/serve.ts')).serve],
  ['simulate', async () => (await import('./commands/simulate.ts')).simulate],
  ['logs', async () => (await import('./commands/logs.ts')).logs],
  ['usage', async () => (await records()).usage],
  ['rename', async () => (await records()).rename],
  ['remove', async () => (await records()).remove],
  ['backup', async () => (await records()).backup],
  ['move', async () => (await records()).move],
]);
const HELP = ['--help', '-h', 'help'];

async function overview(): Promise<string> {
  const rows: [string, string][] = [];
  for (const [name, load] of COMMANDS) {
    const { takes, help } = await load();
    rows.push([[name, ...takes].join(' '), help]);
  }
  return [
    'Usage: hard-shoulder <command> [options]',
    columns(rows),
    "hard-shoulder <command> --help lists a command's options, and hard-shoulder --version gives the version.",
  ].join('\n\n');
}

async function main([name = 'help', ...typed]: string[]): Promise<void> {
  if (HELP.includes(name)) return console.log(await overview());
  if (name === '--version' || name === '-v') return console.log(version);
  const command = await COMMANDS.get(name.toLowerCase())?.();
  if (!command) throw new Fault(`${JSON.stringify(name)} is not a command. Use ${[...COMMANDS.keys()].join(', ')}.`);
  if (typed.includes('--help') || typed.includes('-h')) return console.log(helpOf(name, command));
  const { given, args } = readArguments(name, command, typed, process.env);
  await command.run(given, args);
}

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit());

main(process.argv.slice(2)).catch((error) => {
  // What the system refuses, such as a missing file, is also the host's to put right.
  const plain = error instanceof Fault || error instanceof SetupError || error?.syscall;
  console.error(plain ? error.message : error);
  process.exit(1);
});
