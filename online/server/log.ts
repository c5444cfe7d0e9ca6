// The server's log: one JSON object a line, each with an `event`, as in `log.info({ event: 'lag-spike', ms })`.

import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Nothing should pass these. If something does, they still stay out of the log. */
const PRIVATE_FIELDS = ['secret', 'token', 'ticket', 'authorization', 'address', 'ip', 'password'];

/** Drivers hang whole connections, passwords and all, on their errors. */
function describeError(error: unknown): object {
  return error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
}

export function createLog(level: LogLevel, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label: string): object => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: { paths: PRIVATE_FIELDS.flatMap((field) => [field, `*.${field}`]), remove: true },
    },
    destination,
  );
}
