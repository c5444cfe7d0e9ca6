import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, actionOf, bindingOf, rebind, refusalOf, relabel } from '../../../app/controls/bindings.ts';
import { DEFAULT_SETTINGS } from '../../../app/save/preferences.ts';

const { keys: DEFAULTS } = DEFAULT_SETTINGS;

test('R16 after any rebinding each action has exactly one key', () => {
  const code = fc.constantFrom('KeyW', 'KeyA', 'KeyJ', 'KeyQ', 'Space', 'ArrowUp', 'ShiftLeft');
  const property = fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTIONS), code)), (choices) => {
    let keys = DEFAULTS;
    for (const [action, chosen] of choices) {
      keys = rebind(keys, action, { code: chosen, label: '' });
      expect(actionOf(keys, chosen)).toBe(action);
      expect(ACTIONS.map((each) => actionOf(keys, keys[each].code))).toEqual(ACTIONS);
    }
  });
  fc.assert(property, { seed: 16 });
});

test('R16 arrows work until given away', () => {
  const keys = rebind(DEFAULTS, 'hand', bindingOf({ code: 'ArrowUp', key: 'ArrowUp' }));
  expect([actionOf(DEFAULTS, 'ArrowUp'), actionOf(keys, 'ArrowUp'), actionOf(keys, 'ArrowLeft')]).toEqual([
    'throttle',
    'hand',
    'left',
  ]);
});

test('R16 Esc, M, 1 to 8 and F1 to F12 are refused', () => {
  const refused = (code) => refusalOf({ code, key: code }) !== null;
  expect(['Escape', 'KeyM', 'Digit1', 'Digit8', 'F1', 'F12'].every(refused)).toBe(true);
  expect(['Digit9', 'Digit0', 'Numpad1', 'Space', 'KeyF', 'F13'].some(refused)).toBe(false);
});

test('R16 a key is bound by its place and labelled by its print, on AZERTY and under an input method', () => {
  expect(relabel(DEFAULTS, new Map([['KeyW', 'z']])).throttle).toEqual({ code: 'KeyW', label: 'Z' });
  const presses = [
    ['KeyQ', 'Process'],
    ['Space', ' '],
    ['ShiftLeft', 'Shift'],
    ['Numpad4', '4'],
  ];
  expect(presses.map(([code, key]) => bindingOf({ code, key }).label)).toEqual([
    'Q',
    'Space',
    'Shift Left',
    'Numpad 4',
  ]);
});
