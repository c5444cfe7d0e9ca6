import { readFileSync } from 'node:fs';
import { TRIAL_SEED } from '../../online/protocol/daily.ts';
import { readReplay } from '../../online/protocol/replay/replay.ts';

import { expectAccessible, saved } from './checks.ts';
import { finishingRide, lateRide, openReplay, skipAhead } from './finish.ts';
import { expect, test } from './fixtures.ts';
import { joinLate, overhear, seen, setupOf } from './rider.ts';
import { button } from './saves.ts';

/** By then the race is over, so the result comes at once. */
const RUN_ON_TICKS = 150;

test.use({ serviceWorkers: 'block' });
test.beforeEach(({ context }) => overhear(context));

const shown = async (page, name) => Number.parseFloat(await page.getByLabel(name, { exact: true }).innerText());

test('X1 X4 a race becomes a replay and a challenge, and a friend opens both', async ({ page, newPlayer }) => {
  const setup = setupOf('gold-town');
  const inputs = finishingRide(setup, RUN_ON_TICKS);
  await page.goto('/');
  await joinLate(page, setup, inputs);
  await button(page, 'Challenge a friend').click();
  await page.getByLabel('Your name').fill('<b>Zoë & Co');
  await expect(page.getByLabel('Challenge link')).toContainText('Co&time=');
  const link = await page.getByLabel('Challenge link').innerText();
  await button(page, 'Copy link').click();
  // Outside the dialog, it would be dimmed and unread.
  await expect(page.getByRole('dialog').getByRole('log')).toContainText(/copied|copy it/);
  await expectAccessible(page);
  await button(page, 'Close').click();

  await button(page, 'Replay').click();
  const seek = page.getByRole('slider', { name: 'Seek' });
  await expect(seek).toHaveAttribute('aria-valuetext', /[1-9]/);
  await button(page, 'Pause').click();
  await seek.press('End');
  await expect.poll(() => shown(page, 'Distance')).toBeGreaterThan(4);
  await seek.press('Home');
  await expect.poll(() => shown(page, 'Distance')).toBe(0);
  // A drag that never rests still shows pictures on the way.
  const distancesSeen = await seek.evaluate(async (slider) => {
    const seen = new Set();
    for (let move = 0; seen.size < 4 && move < 600; move++) {
      slider.valueAsNumber = slider.max * ((move * 0.37) % 1);
      slider.dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
      seen.add(document.querySelector('[aria-label=Distance]').textContent);
    }
    return seen.size;
  });
  expect(distancesSeen).toBe(4);
  await seek.press('Home');
  await expect.poll(() => shown(page, 'Distance')).toBe(0);
  const own = await page.getByLabel('Watching').innerText();
  await button(page, 'Previous rider').click();
  await expect(page.getByLabel('Watching')).not.toHaveText(own, { useInnerText: true });
  await button(page, 'Next knock-off').click();
  await expect.poll(() => shown(page, 'Speed')).toBeGreaterThan(0);
  const marks = await page.locator('.seek-marks i').count();
  await expectAccessible(page);
  await button(page, 'Camera: chase').click();
  await expect(page.getByLabel('Speed', { exact: true })).toHaveCount(0);
  await button(page, 'Playing at 1×').click();
  await seek.press('End');
  await seek.press('ArrowLeft');
  await button(page, 'Play').click();
  await expect(seek).toHaveValue(await seek.getAttribute('max'));
  await button(page, 'Star').click();
  await page.keyboard.press('Escape');
  await expect(button(page, '1 starred')).toBeVisible();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
  const file = readFileSync(await download.path());
  const { footage } = await readReplay(new Uint8Array(file));
  expect(marks).toBe(footage.events.filter(({ kind }) => kind === 'knock-off').length);
  await button(page, 'Delete').click();
  await button(page, 'Delete it').click();
  await expect(page.getByText('Nothing on tape')).toBeVisible();

  const friend = await newPlayer({ serviceWorkers: 'block' });
  await overhear(friend);
  await friend.goto('/?screen=replays');
  await openReplay(friend, file.subarray(0, -9));
  await expect(friend.getByRole('alert')).toContainText('cut short');
  await button(friend, 'Close').click();
  await openReplay(friend, file);
  await expect(friend.getByLabel('Watching')).toHaveText(own, { useInnerText: true });
  await expect(button(friend, 'Star')).toHaveAttribute('aria-pressed', 'true');

  const slower = new URL(link);
  slower.searchParams.set('time', `${Number(slower.searchParams.get('time')) + 1.5}`);
  for (const [address, verdict] of [
    [link, 'A dead heat with <b>Zoë & Co'],
    [slower.href, 'You beat <b>Zoë & Co by 1.50 s'],
  ]) {
    await skipAhead(friend, inputs);
    await friend.goto(address);
    await expect(friend.getByText(verdict)).toBeVisible();
  }
});

test('X2 a time trial leaves a ghost, calls the gap to it at a split, and restarts on one key', async ({ page }) => {
  const setup = setupOf('ridge-road', 1, TRIAL_SEED, 0);
  await page.goto('/');
  await skipAhead(page, finishingRide(setup, RUN_ON_TICKS));
  await button(page, 'Time trial').click();
  await expect(page.getByRole('heading', { name: 'New best!' })).toBeVisible();
  const [time] = (await page.locator('.result-place').innerText()).match(/\d:\d\d\.\d\d/);

  const gap = page.getByLabel('Gap to the ghost');
  async function passSplit(start) {
    // A hidden page starts paused, which holds the bike until the ghost is there, as the count would.
    await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true, configurable: true }));
    await skipAhead(page, lateRide(setup));
    await start.click();
    await expect(button(page, 'Resume')).toBeVisible();
    await expect(page.getByLabel('Time to beat')).toContainText(`Ghost ${time}`);
    await page.evaluate(() => delete document.hidden);
    await button(page, 'Resume').click();
    await expect(gap).toHaveText(/^[+−]\d+\.\d\d$/);
    return Number((await gap.innerText()).replace('−', '-'));
  }
  const first = await passSplit(button(page, 'Ride again'));
  expect(await passSplit(button(page, 'Restart now'))).toBeCloseTo(first, 1);
  await expectAccessible(page);

  await page.keyboard.press('r');
  await expect.poll(async () => (await seen(page)).along).toBeLessThan(10);
  await expect(gap).toHaveText('');
  await expect(page.getByLabel('Position', { exact: true })).toHaveText('1/1');
  expect(await saved(page, 'replay')).toMatchObject([{ kind: 'trial' }]);
});
