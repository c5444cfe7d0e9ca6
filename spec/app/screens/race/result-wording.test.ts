import { expect, test } from 'vitest';
import { consequences, placeInWords } from '../../../../app/screens/race/result-wording.ts';

const verdict = (more) => ({ kind: 'arcade', road: 'gold-town', level: 2, lost: [], practice: false, ...more });

test('V19 every place on the largest grid has its words', () => {
  expect([1, 12, 19, 20, 23, 30, 37].map(placeInWords).join()).toBe(
    'first,twelfth,nineteenth,twentieth,twenty-third,thirtieth,thirty-seventh',
  );
});

test('S5 the result names each qualification that was lost', () => {
  expect(consequences(verdict({ word: 'Busted', lost: ['ridge-road', 'gold-town', 'red-canyon'] }))).toEqual([
    'You lose your level 2 qualifications on Ridge Road, Gold Town and Red Canyon.',
  ]);
  expect(consequences(verdict({ word: 'Wrecked', practice: true }))).toEqual(['Practice: nothing won, nothing lost.']);
});
