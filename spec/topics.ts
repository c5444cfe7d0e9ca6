// The benchmark and the pictures are each a folder of topics. `npm run bench -- tick scene` picks some by name.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

/** The files in `folder` that export `entry`, narrowed to those `named`. */
export function findTopics(folder, entry, named) {
  const exported = new RegExp(`^export (async )?function ${entry}\\(`, 'm');
  const all = readdirSync(folder)
    .filter((file) => file.endsWith('.ts') && exported.test(readFileSync(`${folder}/${file}`, 'utf8')))
    .map((file) => file.slice(0, -'.ts'.length));
  const unknown = named.find((name) => !all.includes(name));
  if (unknown) {
    console.error(`${JSON.stringify(unknown)} is not a topic. Use any of ${all.join(', ')}.`);
    process.exit(2);
  }
  return named.length > 0 ? named : all;
}

/** Each topic has a process to itself, so that none inherits another's heap or compiled code. */
export async function runTopic(folder, entry, topic) {
  console.error(`${topic}…`);
  const child = fork('.scripts/run.mjs', [`${folder}/${topic}.ts#${entry}`], { stdio: ['ignore', 2, 2, 'ipc'] });
  const answers = [];
  child.on('message', (answer) => answers.push(answer));
  const [status] = await once(child, 'close');
  if (status !== 0) {
    console.error(`${topic} failed.`);
    process.exitCode = 1;
  }
  return answers[0];
}
