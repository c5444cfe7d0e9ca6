// One of two people who ride up beside each other and punch, by key events in their own page, and then race on.
import { createFrame } from '../../online/protocol/frames.ts';
import { GO_TICK, TICK_MS } from '../../sim/clock.ts';
import { createRace } from '../../sim/race.ts';
import { overhear, setupOf } from './rider.ts';

const { frame, slots } = createFrame(createRace(setupOf()));
const BIKES = [0, 1].map((rider) =>
  Object.fromEntries(slots.flatMap(({ view, key }, slot) => (view === frame.riders[rider].bike ? [[key, slot]] : []))),
);

/** The keys to hold. It waits at a crawl, so that a page that is slow to draw can still line up. */
function keysFor(own, other, side, tick, isSettled) {
  const gap = other.along + 0.4 * other.speed - own.along - 0.4 * own.speed;
  const wanted = isSettled ? 42 : Math.min(12, Math.max(0, other.speed + 0.8 * gap, 3 + 0.8 * gap));
  const drift = own.across + 0.5 * own.sideways - (isSettled ? 2.2 + side : 1.6 + 0.55 * side);
  return {
    KeyW: own.speed < wanted && (isSettled || tick % 20 < 10),
    KeyS: own.speed > Math.min(wanted, isSettled ? wanted : 6 + gap) + 2,
    KeyA: drift > 0.25,
    KeyD: drift < -0.25,
    KeyJ: !isSettled && tick % 30 < 15,
  };
}

/** Keeps `brawl`: when GO fell due on this page, and who has hit whom. */
export async function overhearBrawl(page) {
  await overhear(page);
  const follow = (keysFor, bikes, goTick, tickMs) => {
    window.brawl = { goMs: null, blows: [], you: null };
    let side = 0;
    heard.onMessage = ({ status }) => {
      brawl.you = status?.welcome?.you ?? brawl.you;
    };
    heard.onFrame = ({ packed, dueMs, events }) => {
      const [tick] = packed;
      if (tick <= goTick) brawl.goMs = dueMs + (goTick - tick) * tickMs;
      for (const { kind, actor, target } of events) if (kind === 'blow') brawl.blows.push(`${actor} hit ${target}`);
      if (brawl.you === null) return;
      const [own, other] = [brawl.you, 1 - brawl.you].map((rider) =>
        Object.fromEntries(Object.entries(bikes[rider]).map(([key, slot]) => [key, packed[slot]])),
      );
      if (tick < goTick) side = Math.sign(own.across - other.across);
      const isSettled = ['0 hit 1', '1 hit 0'].every((blow) => brawl.blows.filter((had) => had === blow).length > 1);
      for (const [code, isDown] of Object.entries(keysFor(own, other, side, tick, isSettled))) {
        // On every frame, as a held key repeats: the page listens only once the race is showing.
        document.body.dispatchEvent(
          new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code, bubbles: true, cancelable: true }),
        );
      }
    };
  };
  await page.addInitScript(`(${follow})(${keysFor}, ${JSON.stringify(BIKES)}, ${GO_TICK}, ${TICK_MS})`);
}
