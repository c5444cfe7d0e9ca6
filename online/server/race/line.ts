// One race socket, with a short cut for the binary stream. A host spends most of its time on those few bytes, twenty
// times a second each way for every person, so they skip the packets, queues and events that Socket.IO would make.

import type { Socket as Tcp } from 'node:net';
import type { Socket } from 'socket.io';
import { STREAM } from '../../protocol/parser.ts';
import { NEWS, type News } from '../../protocol/race-news.ts';

/** A reader that has taken none of this many messages, half a minute's worth, is dropped. */
const LONGEST_BACKLOG = 600;
/** RFC 6455: a whole binary message, and then its length, which fits in one byte up to 125. */
const BINARY_FRAME = 0x82;
const HEAD_BYTES = 2;

/** A batch or a pong as a WebSocket frame, made once for all who are sent it. */
export function frameOf(bytes: Uint8Array): Buffer {
  const frame = Buffer.allocUnsafe(HEAD_BYTES + bytes.length);
  frame[0] = BINARY_FRAME;
  frame[1] = bytes.length;
  frame.set(bytes, HEAD_BYTES);
  return frame;
}

export class Line {
  private readonly conn: Socket['conn'];
  private readonly tcp: Tcp;
  private backlog = 0;

  constructor(
    readonly socket: Socket,
    receive: (event: string, body: unknown) => void,
  ) {
    this.conn = socket.conn;
    this.tcp = socket.request.socket;
    const readers = this.conn.listeners('data');
    this.conn.removeAllListeners('data').on('data', (data) => {
      if (typeof data !== 'string' && socket.connected) receive(STREAM, data);
      else for (const read of readers) read(data);
    });
    socket.onAny(receive);
  }

  tell(news: News): void {
    if (this.isRead()) this.socket.emit(NEWS, news);
  }

  stream(frame: Buffer): void {
    if (!this.isRead()) return;
    // While Socket.IO has something in hand, the frame must queue behind it.
    if (this.conn.transport.writable && this.tcp.writable) this.tcp.write(frame);
    else this.socket.emit(STREAM, frame.subarray(HEAD_BYTES));
  }

  /** What has been sent is delivered first. */
  hangUp(): void {
    this.socket.disconnect(true);
  }

  private isRead(): boolean {
    this.backlog = this.tcp.writableLength === 0 ? 0 : this.backlog + 1;
    if (this.backlog > LONGEST_BACKLOG) this.conn.close(true);
    return this.backlog <= LONGEST_BACKLOG;
  }
}
