import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STREAM } from '../../../online/protocol/parser.ts';
import { ASK } from '../../../online/protocol/race-news.ts';
import { type Input, writeUplink } from '../../../online/protocol/uplink.ts';
import { Chair } from '../../../online/server/race/chair.ts';
import { AWAY, BRAKE, HAND, LEAVE, PLAYER_BITS, steering, THROTTLE } from '../../../sim/controls.ts';
import { testRig, underWay } from './fixtures.ts';
import { setupFor } from './rig.ts';

const SEEDED = { seed: 6, numRuns: 150 };
const uplink = (...inputs: Input[]) => writeUplink({ stampMs: 0, inputs });

test('a connection is turned away with the reason', async () => {
  const rig = await testRig();
  const { seats } = await rig.open(setupFor(1));
  const hellos = [
    { rules: 0 },
    { protocol: 99, more: 1 },
    { race: 7 },
    { race: 'none' },
    { token: 'é'.repeat(24) },
    {},
  ];
  const dialled = await Promise.all(hellos.map((auth) => rig.dial(seats[0], auth)));
  expect(dialled.map(({ rebuff }) => rebuff)).toEqual([
    'outdated',
    'outdated',
    'malformed',
    'no-race',
    'no-seat',
    null,
  ]);
});

test('malformed, out-of-order and out-of-turn messages are refused, and nobody else notices', async () => {
  const rig = await testRig();
  const [elsewhere] = (await underWay(rig, setupFor(1))).bots;
  const { bots, seats, watch } = await underWay(rig, setupFor(2, { traffic: false }));
  const rider = await rig.dial(seats[1]);
  const watcher = await rig.dial(watch);
  const used = new Set<number>();
  const tick = () => bots[0].mirror.worlds.confirmed.tick + 10;
  const controls = fc.nat(PLAYER_BITS);
  const seatBits = fc.constantFrom(AWAY, LEAVE);
  const either = fc.constantFrom(rider, watcher);
  const junk = fc.oneof(
    fc.tuple(
      either,
      fc.constant(STREAM),
      fc.uint8Array().map((bytes) => () => Uint8Array.of(32, ...bytes)),
    ),
    fc.tuple(
      either,
      fc.constantFrom(ASK, STREAM, 'news', '__proto__'),
      fc.jsonValue().map((value) => () => value),
    ),
    fc.tuple(
      either,
      fc.constant(ASK),
      fc.constantFrom(-1, 8, 0.5, 'hi').map((line) => () => ({ type: 'say', line })),
    ),
    fc.tuple(
      either,
      fc.constant(ASK),
      fc.constant(() => ({ type: 'leave', person: 0 })),
    ),
    fc.tuple(
      either,
      fc.constant(STREAM),
      seatBits.map((bit) => () => uplink({ tick: tick(), controls: bit })),
    ),
    fc.tuple(
      either,
      fc.constant(STREAM),
      controls.map((held) => () => uplink({ tick: tick() + 1000, controls: held })),
    ),
    fc.tuple(
      either,
      fc.constant(STREAM),
      controls.map((held) => () => uplink({ tick: 5, controls: held })),
    ),
    fc.tuple(
      fc.constant(watcher),
      fc.constant(STREAM),
      controls.map((held) => () => uplink({ tick: tick(), controls: held })),
    ),
    fc.tuple(
      fc.constant(watcher),
      fc.constant(ASK),
      fc.constant(() => ({ type: 'leave' })),
    ),
  );
  rider.socket.emit(STREAM, uplink({ tick: tick(), controls: BRAKE }));
  await rig.run(400);
  await fc.assert(
    fc.asyncProperty(junk, async ([{ socket }, event, body]) => {
      socket.emit(event, body());
      await rig.pass();
      used.add(bots[0].mirror.worlds.inputs[1]);
    }),
    SEEDED,
  );
  expect([...used]).toEqual([BRAKE, AWAY]);
  for (const { status, said } of [bots[0], elsewhere]) {
    expect([status.ending, status.reconnecting, said]).toEqual([null, false, []]);
    expect(status.standings.every(({ outcome }) => outcome === 'racing')).toBe(true);
  }
  expect(rig.logged.map(({ event }) => event)).toEqual(['refused-message', 'refused-message']);
});

test('a frame that is oversized or no packet at all closes that connection alone', async () => {
  const rig = await testRig();
  const { bots, watch } = await underWay(rig, setupFor(1));
  const frames = fc.oneof(
    fc.string().map((text) => `7${text}`),
    fc.integer({ min: 4097, max: 100_000 }).map((length) => new Uint8Array(length)),
  );
  await fc.assert(
    fc.asyncProperty(frames, async (frame) => {
      const { socket } = await rig.dial(watch);
      socket.io.engine.write(frame);
      await rig.until(() => socket.disconnected, 2000);
    }),
    { ...SEEDED, numRuns: 12 },
  );
  expect(bots[0].status).toMatchObject({ ending: null, reconnecting: false });
});

test('a reader that pauses gets everything in order, and one that takes nothing for 600 messages is dropped', async () => {
  const rig = await testRig({ stepMs: 50 });
  const { bots, watch } = await underWay(rig, setupFor(1, { traffic: false, length: 9000 }));
  const { socket } = await rig.dial(watch);
  const heard: string[] = [];
  socket.onAny((event, body) => heard.push(event === STREAM ? 'batch' : body.type));
  const held = rig.io.of('/race').sockets.get(socket.id);
  await rig.until(() => heard.at(-1) === 'batch');
  heard.length = 0;
  held.request.socket.cork();
  for (const line of [1, 2]) {
    bots[0].client.say(line);
    await rig.run(2000);
  }
  held.request.socket.uncork();
  await rig.until(() => heard.length >= 82);
  const [first, second] = [...heard.keys()].filter((at) => heard[at] === 'said');
  expect(second - first).toBeCloseTo(41, -0.6);
  held.request.socket.cork();
  await rig.run(29_000);
  expect(held.connected).toBe(true);
  await rig.until(() => held.disconnected, 2000);
  held.request.socket.uncork();
  expect(bots[0].status).toMatchObject({ ending: null, reconnecting: false });
});

test('late held controls always apply, and a late press only within six ticks', () => {
  const taken = [0, 6, 7].map((late) => {
    const chair = new Chair(1);
    chair.accept([{ tick: 10, controls: THROTTLE | HAND }], 10 + late);
    return [chair.take(10 + late), chair.take(11 + late)];
  });
  expect(taken).toEqual([
    [THROTTLE | HAND, THROTTLE],
    [THROTTLE | HAND, THROTTLE],
    [THROTTLE, THROTTLE],
  ]);
});

test('G2 a connection gets 240 messages at once and 90 a second, and the excess is logged once', async () => {
  const rig = await testRig();
  const { watch } = await rig.open(setupFor(1));
  const { socket } = await rig.dial(watch);
  let pongs = 0;
  socket.on(STREAM, () => pongs++);
  for (const expected of [240, 330]) {
    for (let sent = 0; sent < 400; sent++) socket.emit(STREAM, writeUplink({ stampMs: 0, inputs: [], pingMs: 0 }));
    await expect.poll(() => pongs, { timeout: 30_000 }).toBe(expected);
    for (let turns = 0; turns < 20; turns++) await rig.pass(0);
    expect(pongs).toBe(expected);
    await rig.pass(1000);
  }
  expect(rig.lines('flood')).toHaveLength(1);
});

test('G2 an honest client sends 20 messages a second at most, and 4 when nothing changes', async () => {
  const rig = await testRig({ stepMs: 8 });
  let restless = true;
  await underWay(rig, setupFor(1), {
    drive: ({ worlds }) => (restless ? steering((worlds.predicted.tick % 2) / 2) : 0),
  });
  let messages = 0;
  for (const socket of rig.io.of('/race').sockets.values()) socket.conn.on('message', () => messages++);
  await rig.run(5000);
  expect(messages).toBeCloseTo(100, -0.5);
  restless = false;
  messages = 0;
  await rig.run(5000);
  expect(messages).toBeCloseTo(20, -0.5);
});

test('keyframes are limited to one a second for a connection, and by address', async () => {
  const rig = await testRig({ limitScale: 5 / 600 });
  const { watch } = await rig.open(setupFor(1));
  const { socket, news } = await rig.dial(watch);
  const keyframes = () => news.filter(({ type }) => type === 'keyframe').length - 1;
  for (let asked = 0; asked < 50; asked++) socket.emit(ASK, { type: 'keyframe' });
  await rig.run(500);
  expect(keyframes()).toBe(1);
  for (let asked = 0; asked < 10; asked++) {
    socket.emit(ASK, { type: 'keyframe' });
    await rig.run(1100);
  }
  expect(keyframes()).toBe(4);
  expect((await rig.dial(watch)).rebuff).toBe('too-many');
});
