// Whole numbers from 0 to 2³⁵, seven bits to a byte, so that small ones take one.

const MORE = 128;
const LONGEST_BYTES = 5;

export class StreamError extends Error {}

export function writeVarints(values: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (let value of values) {
    for (; value >= MORE; value = Math.floor(value / MORE)) bytes.push(MORE + (value % MORE));
    bytes.push(value);
  }
  return new Uint8Array(bytes);
}

export class Varints {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Throws a StreamError unless there is a number, and it is at most `most`. */
  next(most: number = Number.POSITIVE_INFINITY): number {
    let value = 0;
    for (let length = 0, unit = 1; length < LONGEST_BYTES && !this.done; length++, unit *= MORE) {
      const byte = this.bytes[this.at++];
      value += (byte % MORE) * unit;
      if (value > most) throw new StreamError('A number is out of range.');
      if (byte < MORE) return value;
    }
    throw new StreamError('A number is cut short.');
  }
}
