// The iPhone's engine, by way of WebKitGTK and its WebDriver. Needs `webkit2gtk-driver`, `xvfb` and a build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { startGame } from '../browser/game.ts';
import { freePort } from './services.ts';

const PATIENCE = { timeout: 180_000, interval: 500 };

async function openWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    // Its own process group, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
    // WebKit calls every renderer an Apple GPU, and Mesa's software one takes minutes over an anisotropic frame.
    env: {
      ...process.env,
      MESA_EXTENSION_OVERRIDE: '-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic',
    },
  });
  await once(driver, 'spawn');
  onTestFinished(() => void process.kill(-driver.pid));
  async function call(path, body) {
    const reply = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(() => call('status'), PATIENCE).toMatchObject({ ready: true });
  const { sessionId } = await call('session', { capabilities: {} });
  return (path, body) => call(`session/${sessionId}/${path}`, body);
}

test('A1 a race starts and moves in WebKit', async () => {
  const game = await startGame();
  onTestFinished(() => game.stop());
  const webkit = await openWebKit();
  const run = (script) => webkit('execute/sync', { script, args: [] });
  const readout = async (name) =>
    Number.parseFloat(await run(`return document.querySelector('[aria-label="${name}"]')?.textContent`));

  await webkit('window/rect', { width: 480, height: 310 });
  await webkit('url', { url: `${game.url}?race=ridge-road&level=1&seed=7` });
  await expect.poll(() => readout('Position'), PATIENCE).toBeGreaterThan(0);
  await webkit('actions', { actions: [{ type: 'key', id: 'keys', actions: [{ type: 'keyDown', value: 'w' }] }] });
  await expect.poll(() => readout('Speed'), PATIENCE).toBeGreaterThan(100);
  await expect.poll(() => readout('Distance'), PATIENCE).toBeGreaterThan(0.1);
  const gl = `document.querySelector('.race canvas').getContext('webgl2')`;
  expect(await run(`return [${gl}.isContextLost(), ${gl}.getError()]`)).toEqual([false, 0]);
});
