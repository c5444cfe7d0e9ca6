import { expect, test } from './fixtures.ts';
import { button, chooseFile, exportFile, importFile, madeUpSave } from './saves.ts';

const NAME = '<b>雷</b> نور Zoë';

test('A7 a file and a link each move a save whole, and markup in a name stays text', async ({ page, newPlayer }) => {
  await page.goto('/?screen=transfer');
  await importFile(page, madeUpSave(30, NAME));
  const saved = await exportFile(page);
  expect(JSON.parse(saved).records.result).toHaveLength(30);
  await button(page, 'Make a link').click();
  const link = await page.getByLabel('Your link').inputValue();

  const byFile = await newPlayer();
  await byFile.goto('/?screen=transfer');
  await importFile(byFile, `\ufeff${JSON.stringify(JSON.parse(saved), null, 4).replaceAll('\n', '\r\n')}`);
  expect(await exportFile(byFile)).toBe(saved);

  const byLink = await newPlayer();
  await byLink.goto(link);
  await expect(byLink.getByRole('dialog')).toContainText(`${NAME}’s save holds 1 setting,`);
  await expect(byLink).toHaveURL('/');
  await button(byLink, 'Import').click();
  await expect(byLink.getByRole('button', { name: 'Ridge Road, qualified at level 1' })).toBeVisible();
  await button(byLink, 'Move save').click();
  expect(await exportFile(byLink)).toBe(saved);

  // Into a tab that is already open, a second time.
  await byLink.goto(`/?screen=transfer${new URL(link).hash}`);
  await button(byLink, 'Import').click();
  await expect(byLink.getByText('already here')).toBeVisible();
  expect(byLink.url()).not.toContain('#');
});

test('A7 a cut, foreign, newer or huge file is refused with the cause, and changes nothing', async ({ page }) => {
  await page.goto('/?screen=transfer');
  await importFile(page, madeUpSave(3));
  const before = await exportFile(page);
  const refusals = {
    'cut short': madeUpSave(9).slice(0, -30),
    'not a Hard Shoulder save': '{"name":"hello"}',
    newer: madeUpSave(9).replace('"version":1', '"version":999'),
  };
  const expectRefusal = async (cause) => {
    await expect(page.getByRole('alert')).toContainText(cause);
    await button(page, 'Close').click();
  };
  for (const [cause, contents] of Object.entries(refusals)) {
    await chooseFile(page, contents);
    await expectRefusal(cause);
  }
  await page.locator('input[type=file]').evaluate((input) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(50_000_001)], 'save.json'));
    Object.assign(input, { files: chosen.files }).dispatchEvent(new Event('change'));
  });
  await expectRefusal('over 50 MB');
  expect(await exportFile(page)).toBe(before);
});

test('A9 counts are sent only after opting in, with no identity and to no third party', async ({ page, game }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request));
  const reports = () => requests.filter((request) => request.url().endsWith('/api/usage'));
  const hide = () =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    });
  await page.goto('/?screen=privacy');
  await button(page, 'Erase my online rider').waitFor();
  await hide();
  await page.getByRole('switch', { name: 'Share usage counts' }).click();
  expect(reports()).toEqual([]);
  await hide();
  await expect.poll(() => reports().length).toBe(1);
  const [report] = reports();
  expect(Object.keys(report.postDataJSON())).toEqual(['seconds-in-menus']);
  expect(Object.keys(report.headers())).not.toContain('authorization');
  expect((await report.response()).status()).toBe(200);
  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(game.url))).toEqual([]);
});

test('A9 a rider can be erased from the server, and a save from the device', async ({ page, request }) => {
  const headers = { authorization: `Bearer ${'ab'.repeat(32)}` };
  await request.put('/api/rider', { headers, data: { name: 'Dusty' } });
  expect((await request.post('/api/tickets', { headers })).status()).toBe(200);
  await page.goto('/?screen=transfer');
  await importFile(page, madeUpSave(3));
  await page.goto('/?screen=privacy');
  await button(page, 'Erase my online rider').click();
  await button(page, 'Erase for good').click();
  await expect(page.getByText('has been erased')).toBeVisible();
  expect((await request.post('/api/tickets', { headers })).status()).toBe(401);

  await button(page, 'Erase this device’s save').click();
  await button(page, 'Erase for good').click();
  await button(page, 'History').click();
  await expect(page.getByText('No miles on the clock')).toBeVisible();
});

test('A3 installing is offered from the second race, and declining silences it for three days', async ({ page }) => {
  const DAY_MS = 86_400_000;
  const offeredAfter = async (days) => {
    await page.clock.setFixedTime(Date.UTC(2027, 0, 1) + days * DAY_MS);
    await page.goto('/');
    // By the time that the best time shows, the count of races has been read too.
    await page.getByText('Best 1:58.00').waitFor();
    await page.evaluate(() => {
      const prompt = async () => ({ outcome: 'dismissed' });
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
      return new Promise(requestAnimationFrame);
    });
    return button(page, 'Install').isVisible();
  };
  for (const races of [1, 2]) {
    await page.goto('/?screen=transfer');
    await importFile(page, madeUpSave(races));
    expect(await offeredAfter(0)).toBe(races === 2);
  }
  await button(page, 'Install').click();
  await expect(button(page, 'Install')).toBeHidden();
  await button(page, 'History').click();
  await page.getByText('Best times').waitFor();
  expect([await offeredAfter(2.9), await offeredAfter(3.1)]).toEqual([false, true]);
});

test('A3 an iPhone gets a two-step hint, with a way to bring the save along', async ({ newPlayer }) => {
  const page = await newPlayer({ hasTouch: true });
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto('/?screen=transfer');
  await importFile(page, madeUpSave(2));
  await button(page, 'Back').click();
  await button(page, 'Install').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Share/, /Add to Home Screen/]);
  await button(page.getByRole('dialog'), 'Move save').click();
  await expect(button(page, 'Make a link')).toBeVisible();
});
