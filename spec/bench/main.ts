// `npm run bench`: every budget, beside its baseline from the same run.
import { parseArgs } from 'node:util';
import { findTopics, runTopic } from '../topics.ts';

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });

function line({ name, value, unit, budget, ok }) {
  const verdict = budget === null ? '' : `${ok ? 'within' : 'OVER'} ${budget}`;
  return `${name.padEnd(78)} ${String(value).padStart(9)} ${unit.padEnd(10)} ${verdict}`.trimEnd();
}

const all = [];
for (const topic of findTopics('spec/bench', 'measure', positionals)) {
  const rows = (await runTopic('spec/bench', 'measure', topic)) ?? [];
  all.push(...rows);
  if (!values.json) console.log(`${rows.map(line).join('\n')}\n`);
}
if (values.json) console.log(JSON.stringify(all));
