// What sound costs: the wait at a race's start, the page's time in each frame, and the worker's share of a core.
import { perform } from '../../app/sound/synth/band.ts';
import { buildKit } from '../../app/sound/synth/drums.ts';
import { RATE_HZ } from '../../app/sound/synth/signal.ts';
import { SONGS } from '../../assets/songs/songs.ts';
import { serveBooth } from '../app/sound/booth/open.ts';
import { launchChromium } from '../browser/chromium.ts';
import { type Row, row } from './row.ts';

const BARS = 40;
const FRAMES = 300;

function musicShare(): number {
  const bars = perform(SONGS['ridge-road'], buildKit());
  const start = performance.now();
  let playedMs = 0;
  for (let bar = 0; bar < BARS; bar++) playedMs += (1000 * bars.next().value[0].length) / RATE_HZ;
  return (performance.now() - start) / playedMs;
}

export async function measure(): Promise<Row[]> {
  const share = musicShare();
  const server = await serveBooth();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const { openMs, loadMs, frameMs } = await page.evaluate(async (frames) => {
      const race = booth.scene(30, 40);
      const tapped = performance.now();
      booth.sound.unlockSound();
      const start = performance.now();
      await booth.sound.loadSound(race.cast);
      const loadMs = performance.now() - start;
      await booth.play(race, () => booth.bars.length > 0);
      let spentMs = 0;
      for (let frame = 0; frame < frames; frame++) {
        for (const [index, { bike }] of race.frame.riders.entries()) {
          Object.assign(bike, { along: 9 * Math.sin(index + frame / 50), revs: 0.6 + 0.3 * Math.sin(frame / 20) });
        }
        await new Promise(requestAnimationFrame);
        const before = performance.now();
        booth.sound.playFrame(race.frame, 0, frame % 20 ? [] : [booth.eventOf('rub')]);
        spentMs += performance.now() - before;
      }
      return { openMs: start - tapped, loadMs, frameMs: spentMs / frames };
    }, FRAMES);
    return [
      row('sound: opening the audio device, once, at the first tap', openMs, 'ms'),
      row('sound: wait at a start that follows it at once', loadMs, 'ms', 150),
      row('sound: page script a frame, 30 bikes close by', frameMs, 'ms', 0.5),
      row('sound: music synthesis, share of one core', 100 * share, '%', 5),
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
