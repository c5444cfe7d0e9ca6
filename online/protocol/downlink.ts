// The two binary messages that a host sends: a batch of the inputs that it used, and a pong.

import { type Controls, held } from '../../sim/controls.ts';
import { Varints, writeVarints } from './varints.ts';

/** The host steps and sends this many ticks at a time: twenty batches a second. */
export const BATCH_TICKS = 3;

export interface Batch {
  type: 'batch';
  /** The first tick, modulo BATCH_NUMBERS: enough to notice a gap. */
  number: number;
  /** For each tick, everyone's controls. */
  inputs: Controls[][];
  /** Of the world after the last tick. */
  hash?: number;
}

export interface Pong {
  type: 'pong';
  /** The ping's own stamp, and when it arrived on the race's clock. */
  stampMs: number;
  arrivedMs: number;
  /** How much longer than the ping the slowest message since the last pong took to arrive. */
  slowestExtraMs: number;
}

export const BATCH_NUMBERS = 32;
const HAS_HASH = 32;
const PONG = 64;

/**
 * Each tick is a mask of the people whose controls differ from what they held on the tick before, then the bits
 * that differ. Steering, throttle and brake fit in one byte. `before` is the tick before the first.
 */
export function writeBatch(tick: number, before: readonly Controls[], inputs: Controls[][], hash?: number): Uint8Array {
  const values = [tick % BATCH_NUMBERS];
  if (hash !== undefined) values.splice(0, 1, values[0] | HAS_HASH, hash >>> 0);
  let last = before;
  for (const row of inputs) {
    const mask = values.push(0) - 1;
    for (let person = 0; person < row.length; person++) {
      const change = row[person] ^ held(last[person]);
      if (change === 0) continue;
      values[mask] |= 1 << person;
      values.push(change);
    }
    last = row;
  }
  return writeVarints(values);
}

export function writePong(stampMs: number, arrivedMs: number, slowestExtraMs: number): Uint8Array {
  return writeVarints([PONG, stampMs, Math.round(arrivedMs), Math.round(slowestExtraMs)]);
}

/** `before` is the last row of inputs that the reader has. Throws a StreamError if the bytes are damaged. */
export function readDownlink(bytes: Uint8Array, before: readonly Controls[]): Batch | Pong {
  const varints = new Varints(bytes);
  const head = varints.next(PONG);
  if (head === PONG) {
    return { type: 'pong', stampMs: varints.next(), arrivedMs: varints.next(), slowestExtraMs: varints.next() };
  }
  const hash = head & HAS_HASH ? varints.next() : undefined;
  const inputs: Controls[][] = [];
  while (!varints.done) {
    const mask = varints.next();
    const last = inputs.at(-1) ?? before;
    inputs.push(last.map((controls, person) => held(controls) ^ (mask & (1 << person) ? varints.next() : 0)));
  }
  return { type: 'batch', number: head % BATCH_NUMBERS, inputs, hash };
}
