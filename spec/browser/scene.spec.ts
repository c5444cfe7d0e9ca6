// The picture in the real game: what it holds on to, and how it answers a slow device.
import { ROADS } from '../../sim/road/roads.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { expect, test } from './fixtures.ts';
import { button } from './saves.ts';

/** Keeps what has been made and not yet given back, watched from outside the game's code. */
function countHeld() {
  const held = {};
  const watch = (prototype, method, note) => {
    const real = prototype[method];
    prototype[method] = function (...args) {
      const result = real.apply(this, args);
      note(this, args[0], result);
      return result;
    };
  };
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program']) {
    held[kind] = new Set();
    watch(WebGL2RenderingContext.prototype, `create${kind}`, (_, __, made) => held[kind].add(made));
    watch(WebGL2RenderingContext.prototype, `delete${kind}`, (_, gone) => held[kind].delete(gone));
  }
  held.AudioNode = new Set();
  watch(AudioNode.prototype, 'connect', (node) => node.context instanceof AudioContext && held.AudioNode.add(node));
  watch(AudioNode.prototype, 'disconnect', (node) => held.AudioNode.delete(node));
  window.held = () => Object.fromEntries(Object.entries(held).map(([kind, things]) => [kind, things.size]));
}

async function startRace(page) {
  await button(page, 'Race').click();
  await expect(page.getByLabel('Position', { exact: true })).toHaveText(/^\d+\/15$/);
}

async function leave(page) {
  await page.keyboard.press('Escape');
  await button(page, 'Leave').click();
  await page.locator('.result [data-back]').click();
}

test.use({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });

test('ten races in a row leave as many buffers, textures, shaders and audio nodes as the first', async ({ page }) => {
  const held = () => page.evaluate(() => window.held());
  const audioNodes = async () => (await held()).AudioNode;
  await page.addInitScript(countHeld);
  await page.goto('/');
  // A tap in the menus opens the mixer, which stays.
  await expect.poll(() => button(page, 'Ridge Road').click().then(audioNodes)).toBeGreaterThan(0);
  const mixer = await audioNodes();
  let first;
  for (let race = 0; race < 10; race++) {
    await button(page, ROADS[ROAD_IDS[race % ROAD_IDS.length]].name).click();
    await startRace(page);
    await expect.poll(audioNodes).toBeGreaterThan(mixer);
    await leave(page);
    await expect.poll(audioNodes).toBe(mixer);
    first ??= await held();
  }
  expect(Math.min(...Object.values(first))).toBeGreaterThan(0);
  await expect.poll(held).toEqual(first);
});

test('H6 slow frames lower the resolution of a race, unless the detail was chosen by hand', async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 560 });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.widths = [];
    window.requestAnimationFrame = (callback) =>
      request((timeMs) => {
        callback(timeMs);
        const canvas = document.querySelector('.race canvas');
        if (!canvas || !document.querySelector('[aria-label=Speed]')) return;
        widths.push(canvas.width);
        for (const until = performance.now() + 45; performance.now() < until; );
      });
  });
  await page.goto('/');
  await startRace(page);
  await expect.poll(() => page.evaluate(() => widths.at(-1))).toBeLessThan(700);
  await leave(page);

  await button(page, 'Settings').click();
  await button(page, 'High').click();
  await button(page, 'Back').click();
  await startRace(page);
  await page.evaluate(() => widths.splice(0));
  await page.waitForFunction(() => widths.length > 50);
  expect(await page.evaluate(() => [...new Set(widths)])).toEqual([1000]);
});
