// Puts careers into the real game, and rides their races to the last few metres beforehand.
import { newCareer } from '../sim/career/campaign.ts';
import { button, importFile } from './saves.ts';

let made = 0;

/** Imports a career, as a player would, and opens it. */
export async function openCareer(page, url, changes, seed = 1) {
  const career = newCareer(changes, seed);
  const saved = { id: `career-${++made}`, at: Date.now(), trail: '', career, spares: [] };
  await page.goto(`${url}?screen=transfer`);
  await importFile(page, JSON.stringify({ format: 'hard-shoulder-save', version: 1, records: { career: [saved] } }));
  await page.goto(`${url}?screen=career`);
  await button(page, 'Season').waitFor();
  return career;
}

export const raceButton = (page) => page.getByRole('button', { name: /^(Race|Resume) \w/ });

/** Presses the season's Race button, with these ticks already ridden. The page must be overheard. */
export async function raceFrom(page, inputs) {
  await page.evaluate((ridden) => (heard.ridden = ridden), inputs);
  await raceButton(page).click();
}

/** Until the page is loaded again, a race stands still where it starts, and is saved there. */
export function holdRaces(page) {
  return page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      post.call(this, message.type === 'resume' ? { type: 'pause' } : message, transfer);
    };
  });
}
