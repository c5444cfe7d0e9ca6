/** Something that the host can put right. The command prints its message as one line, with no stack. */
export class Fault extends Error {}

export function causeOf(error: unknown): string {
  // A refused connection to a name with two addresses comes as a bundle with no message of its own.
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
