import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { ReplayFeed } from '../../../../app/race/replay-feed.ts';
import { readGhost } from '../../../../online/protocol/replay/ghost.ts';
import { MAX_REEL_BYTES, REEL_VERSION, ReplayError, SIGNATURE } from '../../../../online/protocol/replay/reel.ts';
import { readReplay } from '../../../../online/protocol/replay/replay.ts';
import { careerSetup, startCareer } from '../../../../sim/career/career.ts';
import { GO_TICK, raceSeconds, ticks } from '../../../../sim/clock.ts';
import { soloSetup } from '../../../../sim/setup.ts';
import { bundled } from '../../../bundled.ts';

const HEAD_BYTES = SIGNATURE.length + 1;
const fixture = new Uint8Array(readFileSync(`spec/online/protocol/replay/fixtures/reel-${REEL_VERSION}.hsreplay`));
let tapes;
let tape;

beforeAll(async () => {
  tapes = await bundled('spec/online/protocol/replay/tapes.ts');
  tape = await tapes.tapeOf(soloSetup('gold-town', 1, 21, 'Ann'));
}, 120_000);

function frameAt(feed, tick) {
  feed.seek(tick);
  return feed.frameAt(0);
}

/** The fixture with its contents changed, under a good checksum. */
function tampered(change) {
  const body = change(inflateSync(fixture.subarray(HEAD_BYTES)).toString('latin1'));
  return new Uint8Array(Buffer.concat([fixture.subarray(0, HEAD_BYTES), deflateSync(Buffer.from(body, 'latin1'))]));
}

const refusalOf = (bytes) =>
  readReplay(new Uint8Array(bytes)).then(
    () => 'played',
    (error) => (error instanceof ReplayError ? error.message : error),
  );

test('X1 two minutes of a full race fit in 150 kB, and its ghost in 10', () => {
  const share = Math.min(1, ticks(120) / tape.footage.lastTick);
  expect(tape.footage.lastTick).toBeGreaterThan(ticks(100));
  expect(tape.reel.length * share).toBeLessThan(150_000);
  expect(tape.ghost.length * share).toBeLessThan(10_000);
});

test('X1 shows every rider within 10 cm of where they rode, at ticks sought in any order', async () => {
  const { cast, footage } = await readReplay(tape.reel);
  const feed = new ReplayFeed(cast, footage);
  let worst = 0;
  for (const ridden of tapes.framesOf(tape.cast.setup, tape.inputs, 97).reverse()) {
    const { riders } = frameAt(feed, ridden.tick);
    for (const [index, { body, bike, attack }] of ridden.riders.entries()) {
      const shown = riders[index];
      if (shown.body.condition !== body.condition || shown.attack.kind !== attack.kind) worst = Number.NaN;
      for (const key of ['along', 'across', 'height']) {
        worst = Math.max(worst, Math.abs(shown.body[key] - body[key]), Math.abs(shown.bike[key] - bike[key]));
      }
    }
  }
  expect(worst).toBeLessThan(0.1);
  expect(cast.course.elevation).toEqual(tape.cast.course.elevation);
});

test('X1 plays at any speed, holds when paused, and tells each event once but none that a seek passes', () => {
  const feed = new ReplayFeed(tape.cast, tape.footage);
  feed.run(0.25);
  expect([0, 200].map((ms) => feed.frameAt(ms).tick - 1)).toEqual([0, expect.closeTo(3)]);
  feed.run(0);
  expect([300, 400].map((ms) => feed.frameAt(ms).tick)).toEqual([feed.tick, feed.tick]);
  feed.seek(3000);
  feed.run(4);
  const told = [];
  for (let ms = 0; !feed.ended; ms += 170) {
    feed.frameAt(ms);
    told.push(...feed.takeEvents());
  }
  expect(told.length).toBeGreaterThan(20);
  expect(told).toEqual(tape.footage.events.filter(({ tick }) => tick >= 3000));
});

test('X1 keeps a Career race, with the bikes that rode it', async () => {
  const setup = careerSetup(startCareer({ name: 'Ann', leathers: 2 }, 'heavy', 5), 'red-canyon');
  const { reel, cast } = await tapes.tapeOf({ ...setup, length: 600 });
  const looks = ({ entrants }) =>
    entrants.map(({ name, leathers, bike }) => [name, leathers.suit, bike.name, bike.shape]);
  expect(looks((await readReplay(reel)).cast)).toEqual(looks(cast));
});

test('X2 a ghost crosses the line when its rider did, and is gone once its footage ends', async () => {
  const ghost = await readGhost(tape.ghost);
  const { length } = tape.cast.course;
  expect(Math.abs(raceSeconds(ghost.tickAt(length)) - tape.own.seconds)).toBeLessThan(0.02);
  expect(ghost.viewAt(ghost.tickAt(length / 2)).bike.along).toBeCloseTo(length / 2, 3);
  expect([ghost.tickAt(2 * length), ghost.viewAt(tape.footage.lastTick + 1)]).toEqual([null, null]);
});

test('X1 a replay made under other tuning still shows the race that was ridden', async () => {
  const { cast, footage, label } = await readReplay(fixture);
  const feed = new ReplayFeed(cast, footage);
  const { bike, status } = frameAt(feed, Math.ceil(GO_TICK + label.seconds * 60) + 1).riders[0];
  expect(label).toMatchObject({ name: 'Zoë <b>', road: 'seawall-highway', seconds: expect.any(Number) });
  expect(status).toMatchObject({ outcome: 'finished', place: label.place });
  expect(bike.along - cast.course.length).toBeGreaterThan(0);
  expect(bike.along - cast.course.length).toBeLessThan(4);
  // Today's rules ride the same set-up to another time, so this cannot have been a re-run.
  expect(Math.abs((await tapes.tapeOf(cast.setup)).own.seconds - label.seconds)).toBeGreaterThan(0.2);
});

test('X1 refuses an empty, foreign, newer, damaged or swollen file, each with its cause', async () => {
  const bomb = Buffer.concat([fixture.subarray(0, HEAD_BYTES), deflateSync(Buffer.alloc(10 * MAX_REEL_BYTES))]);
  expect(bomb.length).toBeLessThan(100_000);
  expect(await refusalOf([])).toMatch(/empty/);
  expect(await refusalOf(Buffer.from('{"format":"hard-shoulder-save"}'))).toMatch(/not a Hard Shoulder replay/);
  expect(await refusalOf(fixture.with(SIGNATURE.length, REEL_VERSION + 1))).toMatch(/newer/);
  expect(await refusalOf(bomb)).toMatch(/over 8 MB/);
  expect(await refusalOf(tampered((body) => body))).toBe('played');
  for (const bytes of [
    tape.ghost,
    tampered((body) => body.replace('"rider":0', '"rider":60')),
    tampered((body) => body.replace('"road":"seawall-highway"', '"road":"nowhere"')),
    tampered((body) => body.replace(/"length":\d+,"turns"/, '"length":99999,"turns"')),
    tampered((body) => body.replace('"grain":0.02', '"grain":99')),
    tampered((body) => `${body}x`),
  ]) {
    expect(await refusalOf(bytes)).toMatch(/damaged/);
  }
});

test('X1 never plays a file that was cut short or has a bit changed', () => {
  const at = fc.integer({ min: HEAD_BYTES + 2, max: fixture.length - 6 });
  return fc.assert(
    fc.asyncProperty(at, fc.nat(7), async (byte, bit) => {
      expect(await refusalOf(fixture.subarray(0, byte))).toMatch(/cut short/);
      expect(await refusalOf(fixture.with(byte, fixture[byte] ^ (1 << bit)))).toMatch(/damaged/);
    }),
    { seed: 8, numRuns: 60 },
  );
});
