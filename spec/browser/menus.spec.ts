import { expectAccessible, expectSaved } from './checks.ts';
import { expect, test } from './fixtures.ts';
import { button, chooseFile, importFile, madeUpSave } from './saves.ts';

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });

test('S8 V18 Race is the largest control and in view at every size, beside the chosen road', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Gold Town').click();
  await button(page, 'Level 5').click();
  await expect(page.getByRole('region', { name: 'Gold Town' })).toContainText('9.7 km');
  await expectSaved(page, 'level', 5);
  await page.reload();
  await expect(button(page, 'Gold Town')).toHaveCSS('color', 'rgb(255, 210, 31)');
  await expect(button(page, 'Ridge Road')).toHaveCSS('color', 'rgb(240, 80, 48)');
  await expect(button(page, 'Race')).toHaveAccessibleDescription('Gold Town · Level 5 · 15 riders');
  for (const [width, height] of [
    [360, 640],
    [667, 375],
    [844, 390],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(button(page, 'Race')).toBeInViewport({ ratio: 1 });
    for (const name of ['Career', 'Time trial', 'Daily race', 'Leaderboard', 'Replays', 'History', 'Settings']) {
      await expect(button(page, name)).toBeInViewport({ ratio: 0.8 });
    }
    const boxes = await page
      .getByRole('button')
      .evaluateAll((all) => all.map((one) => ({ text: one.textContent, ...one.getBoundingClientRect().toJSON() })));
    expect(boxes.sort((a, b) => b.width * b.height - a.width * a.height)[0].text).toBe('Race');
    expect(boxes.filter((box) => Math.min(box.width, box.height) < 43.5 || box.right > width)).toEqual([]);
  }
});

test('a bad road, level or seed in the address names the valid values', async ({ page }) => {
  const causes = {
    'race=<b>moon</b>': '"<b>moon</b>" is not a road. Use one of ridge-road, seawall-highway',
    'race=Gold Town&level=6': 'from 1 to 5',
    'race=gold-town&seed=-1': 'from 0 to 4294967295',
    'race=gold-town&npcs=30': 'from 0 to 29',
  };
  for (const [query, cause] of Object.entries(causes)) {
    await page.goto(`/?${query}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await button(page, 'Choose a race').click();
  await expect(page).toHaveURL('/');
});

test('the address follows the screen, and Back leads home', async ({ page }) => {
  await page.goto('/?screen=privacy');
  await expect(heading(page, 'Privacy')).toBeFocused();
  await page.goBack();
  await button(page, 'History').click();
  await expect(page).toHaveURL('/?screen=history');
  await page.reload();
  await expect(heading(page, 'History')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Race')).toBeVisible();
  await page.goForward();
  await expect(heading(page, 'History')).toBeVisible();
});

test('A8 arrow keys reach every control on the home screen', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('/');
  await expect(button(page, 'Live')).toBeEnabled();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Race')).toBeFocused();
  const unreached = await page.evaluate(() => {
    const reached = new Set([document.activeElement]);
    for (const control of reached) {
      for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
        control.focus();
        control.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        reached.add(document.activeElement);
      }
    }
    const controls = [...document.querySelectorAll('button')].filter((control) => control.offsetParent);
    return controls.filter((control) => !reached.has(control)).map((control) => control.textContent);
  });
  expect(unreached).toEqual([]);
});

test('A8 a gamepad works screens, dialogs and sliders', async ({ page }) => {
  const [A, B, DOWN, LEFT] = [0, 1, 13, 14];
  const press = (index) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: pressed && at === index, value: 0 }));
        navigator.getGamepads = () => [null, { buttons, axes: [0.2, 0] }];
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise(requestAnimationFrame);
      }
    }, index);
  await page.goto('/?screen=privacy');
  await expect(heading(page, 'Privacy')).toBeFocused();
  for (const index of [DOWN, DOWN, A]) await press(index);
  await expect(page.getByRole('dialog')).toBeVisible();
  await press(B);
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(B);
  await button(page, 'Settings').focus();
  await press(A);
  const slider = page.getByRole('slider').first();
  const before = Number(await slider.inputValue());
  await slider.focus();
  await press(LEFT);
  await expect.poll(async () => Number(await slider.inputValue())).toBeLessThan(before);
});

test('no menu has an axe violation, and none moves under reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/?screen=transfer');
  await chooseFile(page, madeUpSave(5));
  await expect(page.getByRole('dialog')).toHaveCSS('animation-duration', '0s');
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await importFile(page, madeUpSave(5));
  await expectAccessible(page);
  await button(page, 'Back').click();
  await expectAccessible(page);
  for (const door of ['History', 'Settings', 'Privacy']) {
    await button(page, door).click();
    await expect(heading(page, door)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
