import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test("A8 a blow taken buzzes longer than one given, and other riders' are not felt", async () => {
  const buzzes = [];
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: true }, vibrate: (ms) => buzzes.push(ms) });
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  vi.stubGlobal('addEventListener', () => {});
  const { vibrateFor } = await import('../../../app/controls/vibration.ts');
  for (const [actor, target] of [
    [0, 1],
    [1, 0],
    [1, 2],
  ]) {
    vibrateFor([{ kind: 'blow', actor, target }], 0, 'touch');
  }
  vibrateFor([{ kind: 'crash', actor: 0, target: -1 }], 0, 'keys');
  expect(buzzes).toEqual([18, 45]);
});
