import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, MAX_NAME_CHARACTERS, tagOf } from '../../../online/protocol/rider.ts';

test.each([
  ['  Ann \r\n Lee ', 'Ann Lee'],
  ['\u202eAnn\u0000\u001b', 'Ann'],
  ['Ann#1', 'Ann1'],
  ['<b>Zoe\u0308</b>', '<b>Zoë</b>'],
  ['\u3164\u200b', 'Rider'],
  ['🏍'.repeat(20), '🏍'.repeat(16)],
])('the name %j becomes %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test('N12 names a rider Name#number, whatever was typed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (typed) => {
      const tag = tagOf({ name: cleanName(typed), number: 7 });
      expect(tag).toMatch(new RegExp(`^[^#\\p{Cc}\\p{Cs}]{1,${MAX_NAME_CHARACTERS}}#7$`, 'u'));
    }),
    { seed: 1 },
  );
});
