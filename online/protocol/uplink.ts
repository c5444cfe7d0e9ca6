// The one binary message that a client sends: its own controls, and now and then a ping and a report.

import { type Controls, PLAYER_BITS } from '../../sim/controls.ts';
import { StreamError, Varints, writeVarints } from './varints.ts';

/** The whole held state on a tick, with that tick's presses. It stands until the next input. */
export interface Input {
  tick: number;
  controls: Controls;
}

const REPORT_FIELDS = [
  /** From a control to its confirmation, at worst. */
  'inputDelayMs',
  'stalls',
  'corrections',
  'worstCorrectionCm',
  'worstCorrectionTick',
  'worstCorrectionRider',
  'usualFrameMs',
  'worstFrameMs',
] as const;

/** How the last few seconds went (N14). */
export type Report = Record<(typeof REPORT_FIELDS)[number], number>;

export interface Uplink {
  /** When it was sent, on the client's clock. */
  stampMs: number;
  inputs: Input[];
  /** Asks for a pong, and gives the last round trip; 0 before there has been one. */
  pingMs?: number;
  report?: Report;
}

export const MAX_INPUTS = 7;
export const MAX_PING_MS = 60_000;
const HAS_PING = 8;
const HAS_REPORT = 16;

export function blankReport(): Report {
  return Object.fromEntries(REPORT_FIELDS.map((field) => [field, 0])) as Report;
}

export function writeUplink({ stampMs, inputs, pingMs, report }: Uplink): Uint8Array {
  const values = [inputs.length | (pingMs === undefined ? 0 : HAS_PING) | (report ? HAS_REPORT : 0), stampMs];
  let next = 0;
  for (const { tick, controls } of inputs) {
    values.push(tick - next, controls);
    next = tick + 1;
  }
  if (pingMs !== undefined) values.push(Math.min(pingMs, MAX_PING_MS));
  if (report) values.push(...REPORT_FIELDS.map((field) => Math.round(report[field])));
  return writeVarints(values);
}

/** Throws a StreamError at anything that `writeUplink` could not have written, such as a host's seat bits. */
export function readUplink(bytes: Uint8Array): Uplink {
  const varints = new Varints(bytes);
  const head = varints.next(MAX_INPUTS | HAS_PING | HAS_REPORT);
  const uplink: Uplink = { stampMs: varints.next(), inputs: [], pingMs: undefined, report: undefined };
  for (let left = head & MAX_INPUTS, next = 0; left > 0; left--) {
    const tick = next + varints.next();
    uplink.inputs.push({ tick, controls: varints.next(PLAYER_BITS) });
    next = tick + 1;
  }
  if (head & HAS_PING) uplink.pingMs = varints.next(MAX_PING_MS);
  if (head & HAS_REPORT) {
    uplink.report = blankReport();
    for (const field of REPORT_FIELDS) uplink.report[field] = varints.next();
  }
  if (!varints.done) throw new StreamError('A message runs on past its end.');
  return uplink;
}
