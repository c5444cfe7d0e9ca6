// Which key does what (R15, R16). Keys are bound by their place on the keyboard, and shown by what is printed there.

import type { Action, Binding, Settings } from '../save/preferences.ts';

type Keys = Settings['keys'];

export const ACTION_NAMES: Record<Action, string> = {
  throttle: 'Throttle',
  brake: 'Brake',
  left: 'Left',
  right: 'Right',
  hand: 'Punch',
  foot: 'Kick',
  getOff: 'Get off',
  nitro: 'Nitro',
};
export const ACTIONS = Object.keys(ACTION_NAMES) as Action[];

const ARROWS: Record<string, { action: Action; label: string } | undefined> = {
  ArrowUp: { action: 'throttle', label: '↑' },
  ArrowDown: { action: 'brake', label: '↓' },
  ArrowLeft: { action: 'left', label: '←' },
  ArrowRight: { action: 'right', label: '→' },
};

/** An arrow keeps its usual job until it is given another. */
export function actionOf(keys: Keys, code: string): Action | undefined {
  return ACTIONS.find((action) => keys[action].code === code) ?? ARROWS[code]?.action;
}

/** `key` is what the press would type, which under an input method is only "Process". */
export function bindingOf({ code, key }: { code: string; key: string }): Binding {
  const printed = /^\S$/u.test(key) && !code.startsWith('Numpad');
  const named = code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  return { code, label: ARROWS[code]?.label ?? (printed ? key.toUpperCase() : named) };
}

/** Why a key cannot be bound, or null if it can. */
export function refusalOf({ code, key }: { code: string; key: string }): string | null {
  if (code === '') return 'That key cannot be told from the others.';
  if (code === 'Escape') return 'Esc is kept for pausing.';
  if (code === 'KeyM' || key.toUpperCase() === 'M') return 'M is kept for the music.';
  if (/^Digit[1-8]$/.test(code)) return '1 to 8 are kept for chat.';
  return /^F([1-9]|1[0-2])$/.test(code) ? 'F1 to F12 are kept for chat and the browser.' : null;
}

/** A key already in use swaps with the old one, so each action has exactly one. */
export function rebind(keys: Keys, action: Action, binding: Binding): Keys {
  const holder = ACTIONS.find((other) => keys[other].code === binding.code) ?? action;
  return { ...keys, [holder]: keys[action], [action]: binding };
}

/** Labels each key as the player's own layout prints it: the place of W is Z on a French keyboard. */
export function relabel(keys: Keys, layout: ReadonlyMap<string, string>): Keys {
  const labelled = ACTIONS.map((action): [Action, Binding] => {
    const { code } = keys[action];
    const key = layout.get(code);
    return [action, key ? bindingOf({ code, key }) : keys[action]];
  });
  return Object.fromEntries(labelled) as Keys;
}
