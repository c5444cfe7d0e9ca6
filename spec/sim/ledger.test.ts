import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const rows = readFileSync('sim/ledger.md', 'utf8')
  .split('\n')
  .filter((line) => /^\| [A-Z]\d+ \|/.test(line))
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  )
  .map(([id, rule, status, proof]) => ({ id, rule, status, proof }));
const withStatus = (status) => rows.filter((row) => row.status === status);
const shots = readdirSync('spec/shots')
  .map((file) => readFileSync(`spec/shots/${file}`, 'utf8'))
  .join('\n');

function exists(proof) {
  const [, picture] = /^picture `(?:.*\/)?([a-z]+)[^`]*\.png`$/.exec(proof) ?? [];
  if (picture) return shots.includes(picture);
  const [, file, title] = /^`(spec\/[^`]+)`: (.+)$/.exec(proof) ?? [];
  if (!file || !existsSync(file)) return false;
  const source = readFileSync(file, 'utf8');
  return ["'", '"'].some((quote) => source.includes(`${quote}${title}${quote},`));
}

test('each rule stands once, with a known status', () => {
  expect(rows.length).toBe(149);
  expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
  expect(rows.filter(({ rule, status }) => !rule || !['built', 'planned', 'omitted'].includes(status))).toEqual([]);
});

test('a built rule names tests or pictures that exist', () => {
  const missing = withStatus('built').flatMap(({ id, proof }) =>
    proof.split('; ').flatMap((one) => (exists(one) ? [] : `${id} ${one}`)),
  );
  expect(missing).toEqual([]);
});

test('an omitted rule gives its reason', () => {
  expect(withStatus('omitted').filter(({ proof }) => proof.split(' ').length < 4)).toEqual([]);
});
