import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_BODY_BYTES } from '../../../online/protocol/api.ts';
import { InputsError, MAX_INPUT_TICKS, readInputs, writeInputs } from '../../../online/protocol/inputs.ts';
import { AWAY, HAND, LEAVE, PLAYER_BITS, THROTTLE } from '../../../sim/controls.ts';

test('any list of controls comes back as it went', () => {
  const runs = fc.array(fc.tuple(fc.nat(PLAYER_BITS), fc.integer({ min: 1, max: 300 })));
  fc.assert(
    fc.property(runs, (held) => {
      const inputs = held.flatMap(([controls, ticks]) => Array(ticks).fill(controls));
      expect([...readInputs(writeInputs(inputs))]).toEqual(inputs);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('the format is pinned, and cannot carry what only a host may set', () => {
  expect(writeInputs([THROTTLE, THROTTLE, THROTTLE | HAND])).toBe('ABABJAA');
  expect([...readInputs(writeInputs([THROTTLE | AWAY | LEAVE]))]).toEqual([THROTTLE]);
  expect([...new Set(readInputs('A___'))]).toEqual([PLAYER_BITS]);
});

test('the longest and busiest list fits in a request, and one tick more is refused', () => {
  const busiest = Array.from({ length: MAX_INPUT_TICKS }, (_, tick) => tick % 2);
  expect(writeInputs(busiest).length).toBeLessThan(MAX_BODY_BYTES - 1000);
  expect(readInputs(writeInputs(busiest))).toHaveLength(MAX_INPUT_TICKS);
  expect(() => readInputs(writeInputs([...busiest, 0]))).toThrow('past 20 minutes');
});

test.each(['', 'Bxyz', 'Axy', 'Ax!z'])('%j is refused', (text) => {
  expect(() => readInputs(text)).toThrow(InputsError);
});
