// One of two people who ride up beside each other and punch, and then race on. It works the controls from inside the
// page's worker, because a page that is drawn in software answers too late to line two bikes up.
import { createFrame } from '../../online/protocol/frames.ts';
import { GO_TICK, TICK_MS } from '../../sim/clock.ts';
import { BRAKE, HAND, steering, THROTTLE } from '../../sim/controls.ts';
import { createRace } from '../../sim/race.ts';
import { setupOf } from './rider.ts';

const { frame, slots } = createFrame(createRace(setupOf()));
const BIKES = [0, 1].map((rider) =>
  Object.fromEntries(slots.flatMap(({ view, key }, slot) => (view === frame.riders[rider].bike ? [[key, slot]] : []))),
);

/** It waits at a crawl, so that there is time to line up. */
function controlsFor(own, other, side, tick, isSettled, bits) {
  const gap = other.along + 0.4 * other.speed - own.along - 0.4 * own.speed;
  const wanted = isSettled ? 42 : Math.min(12, Math.max(0, other.speed + 0.8 * gap, 3 + 0.8 * gap));
  const drift = own.across + 0.5 * own.sideways - (isSettled ? 2.2 + side : 1.6 + 0.55 * side);
  return (
    (own.speed < wanted && (isSettled || tick % 20 < 10) ? bits.THROTTLE : 0) |
    (own.speed > Math.min(wanted, isSettled ? wanted : 6 + gap) + 2 ? bits.BRAKE : 0) |
    (drift > 0.25 ? bits.LEFT : drift < -0.25 ? bits.RIGHT : 0) |
    (isSettled ? 0 : bits.HAND)
  );
}

function follow(controlsFor, { bikes, bits, goTick, tickMs }) {
  self.brawl = { goMs: null, blows: [], you: null };
  const post = self.postMessage;
  let side = 0;
  function ride({ packed, dueMs, events }) {
    const [tick] = packed;
    if (tick <= goTick) brawl.goMs = dueMs + (goTick - tick) * tickMs;
    for (const { kind, actor, target } of events) if (kind === 'blow') brawl.blows.push(`${actor} hit ${target}`);
    const [own, other] = [brawl.you, 1 - brawl.you].map((rider) =>
      Object.fromEntries(Object.entries(bikes[rider]).map(([key, slot]) => [key, packed[slot]])),
    );
    side ||= Math.sign(own.across - other.across);
    const isSettled = ['0 hit 1', '1 hit 0'].every((blow) => brawl.blows.filter((had) => had === blow).length > 1);
    const controls = controlsFor(own, other, side, tick, isSettled, bits);
    self.dispatchEvent(new MessageEvent('message', { data: { type: 'controls', controls } }));
  }
  self.postMessage = (message, transfer) => {
    brawl.you = message.status?.welcome?.you ?? brawl.you;
    if (message.type === 'frame') ride(message);
    post.call(self, message, transfer);
  };
}

/** Returns what reads the record: when GO fell due in this browser, and who has hit whom. */
export async function brawlIn(page) {
  // The land and the music have workers too, and any of the three may be up first.
  const worker = page.workers().find((started) => started.url().includes('/main-'));
  const bits = { THROTTLE, BRAKE, HAND, LEFT: steering(-0.7), RIGHT: steering(0.7) };
  const facts = { bikes: BIKES, bits, goTick: GO_TICK, tickMs: TICK_MS };
  await worker.evaluate(`(${follow})(${controlsFor}, ${JSON.stringify(facts)})`);
  return () => worker.evaluate(() => brawl);
}
