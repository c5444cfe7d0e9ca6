#!/usr/bin/env node
// The `hard-shoulder` command.

import { version } from '../../package.json';
import { SetupError } from '../../sim/setup.ts';
import { type Command, columns, helpOf, readArguments } from './commands/flags.ts';
import { serve } from './commands/serve.ts';
import { Fault } from './fault.ts';

const COMMANDS = new Map<string, Command>(Object.entries({ serve }));
const HELP = ['--help', '-h', 'help'];

function overview(): string {
  const rows = [...COMMANDS].map(([name, { takes, help }]): [string, string] => [[name, ...takes].join(' '), help]);
  return [
    'Usage: hard-shoulder <command> [options]',
    columns(rows),
    "hard-shoulder <command> --help lists a command's options, and hard-shoulder --version gives the version.",
  ].join('\n\n');
}

async function main([name = 'help', ...typed]: string[]): Promise<void> {
  if (HELP.includes(name)) return console.log(overview());
  if (name === '--version' || name === '-v') return console.log(version);
  const command = COMMANDS.get(name.toLowerCase());
  if (!command) throw new Fault(`${JSON.stringify(name)} is not a command. Use ${[...COMMANDS.keys()].join(', ')}.`);
  if (typed.includes('--help') || typed.includes('-h')) return console.log(helpOf(name, command));
  const { given, args } = readArguments(name, command, typed, process.env);
  await command.run(given, args);
}

main(process.argv.slice(2)).catch((error) => {
  // What the system refuses, such as a missing file, is also the host's to put right.
  const plain = error instanceof Fault || error instanceof SetupError || error?.syscall;
  console.error(plain ? error.message : error);
  process.exit(1);
});
