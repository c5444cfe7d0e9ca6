// The server's log: one JSON object a line, each with an `event`, as in `log.info({ event: 'lag-spike', ms })`.

import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Nothing should pass these. If something does, they still stay out of the log. */
const PRIVATE_FIELDS = ['secret', 'token', 'ticket', 'authorization', 'address', 'ip', 'password'];

const MOST_UNWRITTEN_BYTES = 4 * 1024 * 1024;

/** Drivers hang whole connections, passwords and all, on their errors. */
function describeError(error: unknown): object {
  return error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
}

/** A full disk loses lines, not the server. Left alone, pino would throw, and then retry its last flush for ever. */
function standardOutput(): DestinationStream {
  const output = destination({ sync: false, maxLength: MOST_UNWRITTEN_BYTES });
  return output.on('error', () => {
    output.flushSync = (): void => {};
  });
}

export function createLog(level: LogLevel, output: DestinationStream = standardOutput()): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label: string): object => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      redact: { paths: PRIVATE_FIELDS.flatMap((field) => [field, `*.${field}`]), remove: true },
    },
    output,
  );
}
