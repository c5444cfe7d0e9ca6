// Made-up saves of any size, and ways to put one into a page and take it out as a player would.
import { readFileSync } from 'node:fs';
import { LEVELS, ROAD_IDS } from '../../sim/setup.ts';

const FIRST_RACE_AT = Date.UTC(2026, 5, 1);
const HOUR_MS = 3_600_000;

export function madeUpSave(races, name = 'Dusty Coyote', settings = {}) {
  const result = Array.from({ length: races }, (_, index) => {
    const place = 1 + ((index * 7) % 6);
    const word = index % 7 === 4 ? 'Wrecked' : place <= 3 ? 'Qualified' : 'Placed';
    return {
      id: `race-${String(index).padStart(6, '0')}`,
      at: FIRST_RACE_AT + index * HOUR_MS,
      kind: index % 4 === 3 ? 'online' : 'arcade',
      road: ROAD_IDS[index % 5],
      level: LEVELS[Math.floor(index / 5) % 5],
      seed: Math.imul(index + 1, 2654435761) >>> 0,
      word,
      place,
      riders: 15,
      seconds: word === 'Wrecked' ? null : 118 + ((index * 3767) % 2300) / 100,
      knockOffs: index % 3,
      practice: false,
      gained: false,
      lost: [],
      best: false,
    };
  });
  const stages = result.slice(0, 25).filter(({ seconds }) => seconds !== null);
  const records = {
    setting: Object.entries({ name, ...settings }).map(([name, value]) => ({ name, value, chosen: true })),
    qualification: stages.filter(({ word }) => word === 'Qualified').map(({ road, level }) => ({ road, level })),
    best: stages.map(({ road, level, seconds, at }) => ({ road, level, seconds, at, rules: 1 })),
    result,
    rider: [{ server: 'https://example.com/', secret: 'ab'.repeat(32), raced: true, spares: [] }],
  };
  return JSON.stringify({ format: 'hard-shoulder-save', version: 1, records });
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** On the Move save screen. Stops at the question, or at the refusal. */
export function chooseFile(page, contents) {
  const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
  return page.locator('input[type=file]').setInputFiles(file);
}

export async function importFile(page, contents) {
  await chooseFile(page, contents);
  await button(page, 'Import').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** On the Move save screen. */
export async function exportFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
  return readFileSync(await download.path(), 'utf8');
}
