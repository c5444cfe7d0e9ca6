// Spectrograms of the songs, the engines and every event, as they leave the mixing desk.
import { SONGS } from '../../assets/songs/songs.ts';
import { EVENT_KINDS } from '../../sim/events.ts';
import { ROAD_IDS } from '../../sim/setup.ts';
import { serveBooth } from '../app/sound/booth/open.ts';
import { launchChromium } from '../browser/chromium.ts';

export async function shoot(): Promise<void> {
  const server = await serveBooth();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1620, height: 600 } });
    await page.goto(server.url);
    for (const road of ROAD_IDS) {
      await page.evaluate(
        async ({ road, title }) => {
          const [left] = await booth.takes.song(road, 110);
          booth.drawSpectrogram(`${title}: ${booth.levelDb(left).toFixed(1)} dB`, left, 800);
          booth.drawSpectrogram('30 s to 38 s', booth.cut(left, 30, 38), 800);
        },
        { road, title: SONGS[road].title },
      );
    }
    await page.screenshot({ path: '.shots/sound-songs.png', fullPage: true });

    await page.reload();
    await page.evaluate(
      async (kinds) => {
        const { takes, eventOf } = booth;
        const draw = (title: string, [left]: Float32Array[], width = 400) =>
          booth.drawSpectrogram(`${title}: ${booth.levelDb(left).toFixed(1)} dB`, left, width);
        for (const shape of ['ronin', 'bravo', 'wasp'] as const) draw(shape, await takes.sweep(shape, 0));
        draw('rat, four gears', await takes.sweep('rat', 4));
        for (const what of ['bike', 'cop', 'car'] as const) draw(`passing ${what}`, await takes.pass(what));
        draw('pile-up', await takes.pileUp());
        draw('a race', await takes.race(50, false), 1600);
        draw('a race, with music', await takes.race(50, true), 1600);
        const surfaces = ['asphalt', 'shoulder', 'grass', 'mud', 'ice'].map((surface) => ({ surface }));
        for (const changes of [...surfaces, { lean: 1 }, { scrape: -1 }, { nitro: true }]) {
          draw(Object.entries(changes)[0].join(' '), await takes.ride(changes), 200);
        }
        draw(
          ['club', ...kinds].join(', '),
          await takes.events([eventOf('blow', 'club'), ...kinds.map((kind) => eventOf(kind))]),
          1600,
        );
      },
      EVENT_KINDS.slice(0, EVENT_KINDS.indexOf('finish')),
    );
    await page.screenshot({ path: '.shots/sound-effects.png', fullPage: true });
  } finally {
    await browser.close();
    await server.close();
  }
}
