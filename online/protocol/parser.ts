// The Socket.IO parser for both ends and every namespace: `new Server({ parser })`, `io(url, { parser })`.
// Text packets keep Socket.IO's own format, so that any version of the app can be told to update. The race stream
// travels as one bare binary frame, where the default parser would send two. There are no acknowledgements.

import { RACE_NAMESPACE } from './seat.ts';

/** The only binary event: `socket.emit(STREAM, bytes)`, on the race namespace. */
export const STREAM = 'stream';

const CONNECT = 0;
const DISCONNECT = 1;
const EVENT = 2;
const CONNECT_ERROR = 4;
const TEXT_PACKET = /^([0124])(?:(\/[a-z]{1,20}),)?(.*)$/s;
/** Socket.IO gives these names a meaning of its own, so the other end must not be able to raise them. */
const RESERVED = /^(connect|connect_error|disconnect|disconnecting|error|newListener|removeListener)$/;

interface Packet {
  type: number;
  nsp: string;
  data?: unknown;
}

function fits(type: number, data: unknown): boolean {
  const isRecord = typeof data === 'object' && data !== null && !Array.isArray(data);
  if (type === CONNECT) return data === undefined || isRecord;
  if (type === DISCONNECT) return data === undefined;
  if (type === CONNECT_ERROR) return isRecord;
  return Array.isArray(data) && data.length <= 8 && typeof data[0] === 'string' && !RESERVED.test(data[0]);
}

function readText(text: string): Packet {
  const [, digit, nsp = '/', json] = TEXT_PACKET.exec(text) ?? [];
  const packet = { type: Number(digit), nsp, data: json ? JSON.parse(json) : undefined };
  if (digit === undefined || !fits(packet.type, packet.data)) throw new Error('Malformed packet');
  return packet;
}

class Encoder {
  encode({ type, nsp, data }: Packet): (string | Uint8Array)[] {
    if (Array.isArray(data) && data[0] === STREAM && data[1] instanceof Uint8Array) return [data[1]];
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${data === undefined ? '' : JSON.stringify(data)}`];
  }
}

/** Socket.IO listens for one event, once, and closes the connection if `add` throws. */
class Decoder {
  private listener?: (packet: Packet) => void;

  add(frame: string | ArrayBuffer | Uint8Array): void {
    if (typeof frame === 'string') this.listener?.(readText(frame));
    else {
      const bytes = frame instanceof Uint8Array ? frame : new Uint8Array(frame);
      this.listener?.({ type: EVENT, nsp: RACE_NAMESPACE, data: [STREAM, bytes] });
    }
  }

  on(_event: 'decoded', listener: (packet: Packet) => void): void {
    this.listener = listener;
  }

  off(): void {
    this.listener = undefined;
  }

  removeListener(): void {
    this.off();
  }

  destroy(): void {
    // Each frame is a whole packet, so nothing is ever left half read.
  }
}

export const parser = { Encoder, Decoder };
