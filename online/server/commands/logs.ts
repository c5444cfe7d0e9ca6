// `hard-shoulder logs`: picks events out of a server's log (N14).

import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Fault } from '../fault.ts';
import { type Command, columns, type Given } from './flags.ts';

/** Docker and journald put a prefix before each line, and mix in lines that are not the log's. */
function entryOf(line: string): { event: string; json: string } | null {
  const json = line.slice(line.indexOf('{'));
  try {
    const { event } = JSON.parse(json);
    return typeof event === 'string' ? { event, json } : null;
  } catch {
    return null;
  }
}

async function run(given: Given, [file]: string[]): Promise<void> {
  if (!file && process.stdin.isTTY) throw new Fault("Name a file of the server's output, or pipe it in.");
  const input = file ? (await open(file)).createReadStream() : process.stdin;
  const wanted = given.event?.toLowerCase().split(/[\s,]+/);
  const counts = new Map<string, number>();
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    const entry = entryOf(line);
    if (!entry) continue;
    counts.set(entry.event, (counts.get(entry.event) ?? 0) + 1);
    if (wanted?.includes(entry.event) && !process.stdout.write(`${entry.json}\n`)) await once(process.stdout, 'drain');
  }
  if (!wanted) console.log(columns([...counts].sort().map(([event, count]) => [event, String(count)])));
}

export const logs: Command = {
  takes: ['[file]'],
  help: "Filter a server's log, from a file or standard input.",
  flags: { event: { takes: 'names', help: 'Print the lines of these events. Without it, count each event' } },
  run,
};
