// One person's controls, tick by tick, as text. After a format letter, every three characters are one run:
// 11 bits of controls, and 7 bits for how many ticks they were held.

import { TICKS_PER_SECOND } from '../../sim/clock.ts';
import { type Controls, PLAYER_BITS } from '../../sim/controls.ts';

const FORMAT = 'A';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const RUN_CHARACTERS = 3;
const LENGTH_BITS = 7;
const LONGEST_RUN_TICKS = 1 << LENGTH_BITS;

const MAX_INPUT_MINUTES = 20;
export const MAX_INPUT_TICKS = MAX_INPUT_MINUTES * 60 * TICKS_PER_SECOND;

export class InputsError extends Error {}

/** `inputs[t]` is what was passed to `step` on tick t, from tick 0. Only the bits that a player may set are kept. */
export function writeInputs(inputs: ArrayLike<Controls>): string {
  let text = FORMAT;
  for (let tick = 0; tick < inputs.length; ) {
    const controls = inputs[tick] & PLAYER_BITS;
    const last = Math.min(inputs.length, tick + LONGEST_RUN_TICKS);
    let end = tick + 1;
    while (end < last && (inputs[end] & PLAYER_BITS) === controls) end++;
    const run = (controls << LENGTH_BITS) | (end - tick - 1);
    text += DIGITS[run >> 12] + DIGITS[(run >> 6) & 63] + DIGITS[run & 63];
    tick = end;
  }
  return text;
}

/** Throws an InputsError that names the cause. */
export function readInputs(text: string): Uint16Array {
  if (!text.startsWith(FORMAT)) throw new InputsError('The inputs are in a format that this version cannot read.');
  if ((text.length - FORMAT.length) % RUN_CHARACTERS !== 0 || /[^\w-]/.test(text)) {
    throw new InputsError('The inputs are damaged.');
  }
  const inputs = new Uint16Array(MAX_INPUT_TICKS);
  let tick = 0;
  for (let at = FORMAT.length; at < text.length; at += RUN_CHARACTERS) {
    const run = (DIGITS.indexOf(text[at]) << 12) | (DIGITS.indexOf(text[at + 1]) << 6) | DIGITS.indexOf(text[at + 2]);
    const end = tick + (run % LONGEST_RUN_TICKS) + 1;
    if (end > MAX_INPUT_TICKS) throw new InputsError(`The inputs run past ${MAX_INPUT_MINUTES} minutes.`);
    inputs.fill(run >> LENGTH_BITS, tick, end);
    tick = end;
  }
  return inputs.slice(0, tick);
}
