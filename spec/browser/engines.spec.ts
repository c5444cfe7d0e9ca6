import { builtWorker, soloRaces } from '../sim/engines.ts';
import { expect, test } from './fixtures.ts';

test('the built worker ends each race in Chromium on the hash that the source does in Node', async ({ page }) => {
  const races = soloRaces();
  await page.goto('/');
  const hashes = await page.evaluate(
    async ([script, races]) => {
      const worker = new Worker(script, { type: 'module' });
      const ended = [];
      for (const [race, { setup, inputs }] of races.entries()) {
        worker.postMessage({ type: 'solo', race, setup, inputs: Uint16Array.from(inputs) });
        worker.postMessage({ type: 'resume' });
        ended.push(
          await new Promise((resolve) => {
            worker.onmessage = ({ data }) => data.type === 'over' && resolve(data.hash);
          }),
        );
      }
      return ended;
    },
    [builtWorker(), races],
  );
  expect(hashes).toEqual(races.map(({ hash }) => hash));
});
