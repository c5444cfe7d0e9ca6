// What tests ask of a page beyond what it shows.
import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.ts';

/** Every record of one kind in the page's save. */
export function saved(page, kind) {
  return page.evaluate(async (wanted) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await done(indexedDB.open(name));
    const records = database.transaction('records').objectStore('records');
    const found = await done(records.getAll(IDBKeyRange.bound([wanted], [wanted, []])));
    database.close();
    return found.map(({ reel, ...record }) => record);
  }, kind);
}

/** A change is written a moment after it shows, and a test can leave the page sooner than any hand could. */
export function expectSaved(page, name, value) {
  return expect.poll(() => saved(page, 'setting')).toContainEqual({ name, value, chosen: true });
}

export async function ticketInHand(page) {
  await page.locator('main').waitFor();
  await expect.poll(() => saved(page, 'ticket')).toHaveLength(1);
  return (await saved(page, 'ticket'))[0];
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
