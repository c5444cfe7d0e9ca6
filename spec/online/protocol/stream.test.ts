import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BATCH_NUMBERS, BATCH_TICKS, readDownlink, writeBatch } from '../../../online/protocol/downlink.ts';
import { parser, STREAM } from '../../../online/protocol/parser.ts';
import { readUplink, writeUplink } from '../../../online/protocol/uplink.ts';
import { StreamError } from '../../../online/protocol/varints.ts';
import { AWAY, LEAVE, PLAYER_BITS, THROTTLE } from '../../../sim/controls.ts';
import { MAX_PEOPLE } from '../../../sim/setup.ts';

fc.configureGlobal({ seed: 6, numRuns: 200 });

function decode(frame: string | Uint8Array) {
  const decoder = new parser.Decoder();
  const packets: unknown[] = [];
  decoder.on('decoded', (packet) => packets.push(packet));
  decoder.add(frame);
  return packets;
}

test('a batch reads back as it was written', () => {
  const row = fc.array(fc.nat(PLAYER_BITS | AWAY | LEAVE), { minLength: 8, maxLength: 8 });
  const hashes = fc.option(fc.nat(0xffffffff), { nil: undefined });
  fc.assert(
    fc.property(fc.nat(), row, fc.array(row, { minLength: 1 }), hashes, (tick, before, inputs, hash) => {
      const read = readDownlink(writeBatch(tick, before, inputs, hash), before);
      expect(read).toEqual({ type: 'batch', number: tick % BATCH_NUMBERS, inputs, hash });
    }),
  );
});

test('the longest batch fits the 125 bytes that the host can frame', () => {
  const row = (controls) => Array(MAX_PEOPLE).fill(controls);
  const inputs = Array.from({ length: BATCH_TICKS }, (_, tick) => row(tick % 2 ? 0 : PLAYER_BITS | AWAY | LEAVE));
  expect(writeBatch(BATCH_NUMBERS - 1, row(0), inputs, 0xffffffff).length).toBeLessThanOrEqual(125);
});

test('a batch in which nothing changes is four bytes, however many ride', () => {
  const row = Array(8).fill(THROTTLE);
  expect(writeBatch(9000, row, [row, row, row])).toHaveLength(4);
});

test('an uplink reads back as it was written', () => {
  const ticks = fc.uniqueArray(fc.nat(100_000), { maxLength: 7 });
  const pings = fc.option(fc.nat(60_000), { nil: undefined });
  fc.assert(
    fc.property(fc.nat(), ticks, fc.nat(PLAYER_BITS), pings, (stampMs, ticks, controls, pingMs) => {
      const uplink = { stampMs, pingMs, inputs: ticks.sort((a, b) => a - b).map((tick) => ({ tick, controls })) };
      expect(readUplink(writeUplink(uplink))).toEqual(uplink);
    }),
  );
});

test('no bytes at all can set a seat bit, or do worse than be refused', () => {
  const bytes = fc
    .tuple(fc.nat(40), fc.uint8Array({ maxLength: 8 }))
    .map(([head, rest]) => Uint8Array.of(head, ...rest));
  fc.assert(
    fc.property(bytes, (message) => {
      try {
        return readUplink(message).inputs.every(({ controls }) => controls <= PLAYER_BITS);
      } catch (error) {
        return error instanceof StreamError;
      }
    }),
    { numRuns: 5000 },
  );
  expect(() => readUplink(writeUplink({ stampMs: 0, inputs: [{ tick: 1, controls: AWAY }] }))).toThrow(StreamError);
});

test('the parser sends the stream as one bare frame, and the rest as Socket.IO would', () => {
  const encoder = new parser.Encoder();
  const stream = { type: 2, nsp: '/race', data: [STREAM, Uint8Array.of(1, 2)] };
  const event = { type: 2, nsp: '/lobby', data: ['ask', { type: 'unqueue' }] };
  expect(encoder.encode(stream)).toEqual([Uint8Array.of(1, 2)]);
  expect(encoder.encode(event)).toEqual(['2/lobby,["ask",{"type":"unqueue"}]']);
  expect([stream, event].flatMap((packet) => decode(encoder.encode(packet)[0]))).toEqual([stream, event]);
});

test.each([
  '',
  '9',
  '2',
  '2{}',
  '2[]',
  '2[7]',
  '2["disconnect"]',
  '21["ask"]',
  '3/race,1[]',
  '51-["a"]',
  '0[]',
  '2["a"',
])('the parser refuses %j', (frame) => expect(() => decode(frame)).toThrow());
