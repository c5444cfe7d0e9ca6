// A command's options, declared once: from this table come the parsing, the environment's names and the help.

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { causeOf, Fault } from '../fault.ts';

export interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  takes?: string;
  /** Read when the flag is not given. */
  env?: string;
  help: string;
}

/** What was given for each flag, trimmed. A switch that is on is `true`. */
export type Given = Record<string, string | undefined>;

export interface Command {
  /** Its arguments, as in `<rider> <name>`. One in square brackets may be left out. */
  takes: string[];
  help: string;
  flags: Record<string, Flag>;
  run(given: Given, args: string[]): Promise<void>;
}

const QUOTED_CHARACTERS = 60;

export function refuse(flag: string, typed: string, valid: string): never {
  throw new Fault(`${flag} cannot be ${JSON.stringify(typed.slice(0, QUOTED_CHARACTERS))}. Use ${valid}.`);
}

export function wholeNumber(given: Given, flag: string, low: number, high: number): number | undefined {
  const typed = given[flag];
  if (typed === undefined) return undefined;
  const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  return value >= low && value <= high ? value : refuse(`--${flag}`, typed, `a whole number from ${low} to ${high}`);
}

/** It may hold a password, so it is never quoted back. */
export function serviceUrl(given: Given, flag: string, schemes: string[]): string | null {
  const typed = given[flag];
  if (typed === undefined) return null;
  if (URL.canParse(typed) && schemes.includes(new URL(typed).protocol.slice(0, -1))) return typed;
  throw new Fault(
    `--${flag} must be an address that starts with ${schemes[0]}://. Percent-encode any / # ? in a password.`,
  );
}

export const DATA_FLAGS: Record<string, Flag> = {
  'data-dir': { takes: 'folder', env: 'DATA_DIR', help: "Where SQLite's file is kept (your user's data folder)" },
  'database-url': { takes: 'url', env: 'DATABASE_URL', help: 'Use PostgreSQL instead of SQLite' },
};

export function readData(given: Given): { dataDir: string; databaseUrl: string | null } {
  return {
    dataDir: resolve(given['data-dir'] ?? envPaths('hard-shoulder', { suffix: '' }).data),
    databaseUrl: serviceUrl(given, 'database-url', ['postgres', 'postgresql']),
  };
}

function usageOf(name: string, command: Command): string {
  return ['hard-shoulder', name, ...command.takes].join(' ');
}

export function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function helpOf(name: string, command: Command): string {
  const rows = Object.entries(command.flags).map(([flag, { takes, env, help }]): [string, string] => [
    takes ? `--${flag} <${takes}>` : `--${flag}`,
    env ? `${help} [${env}]` : help,
  ]);
  return `Usage: ${usageOf(name, command)} [options]\n\n${command.help}\n\n${columns(rows)}`;
}

export function readArguments(
  name: string,
  command: Command,
  typed: string[],
  env: NodeJS.ProcessEnv,
): { given: Given; args: string[] } {
  const flags = Object.entries(command.flags);
  const options = Object.fromEntries(flags.map(([flag, { takes }]) => [flag, { type: takes ? 'string' : 'boolean' }]));
  const given: Given = {};
  let args: string[];
  try {
    const parsed = parseArgs({
      args: typed,
      options: options as Record<string, { type: 'string' }>,
      allowPositionals: true,
    });
    args = parsed.positionals;
    for (const [flag, { env: variable }] of flags) {
      // A variable that is set to nothing counts as not set.
      given[flag] = parsed.values[flag]?.toString().trim() ?? ((variable && env[variable]?.trim()) || undefined);
    }
  } catch (error) {
    throw new Fault(`${causeOf(error).split(/\.\s/)[0]}. See: hard-shoulder ${name} --help`);
  }
  const blank = flags.find(([flag]) => given[flag] === '');
  if (blank) throw new Fault(`--${blank[0]} needs a value. See: hard-shoulder ${name} --help`);
  const needed = command.takes.filter((argument) => argument.startsWith('<')).length;
  if (args.length < needed || args.length > command.takes.length) throw new Fault(`Usage: ${usageOf(name, command)}`);
  return { given, args };
}
