// The Socket.IO server, and what any connection must keep to, whichever namespace it is for.

import type { Server as HttpServer, IncomingMessage } from 'node:http';
import type { Server as HttpsServer } from 'node:https';
import { Server, type Socket } from 'socket.io';
import { parser } from '../protocol/parser.ts';
import type { Gate } from './gate.ts';

/** The largest honest message is a hello. */
const MAX_MESSAGE_BYTES = 4096;
/** A class of forty, each with the lobby, a race and a preview open, in a few tabs. */
const OPEN_PER_ADDRESS = 400;
const PING_MS = 10_000;
const HELLO_MS = 15_000;
/** Far more than a keyframe and all else that can be on its way to someone who is reading. */
const MOST_UNSENT_BYTES = 1024 * 1024;

export function createSockets(httpServer: HttpServer | HttpsServer, gate: Gate, limitScale: number): Server {
  const open = new Map<string, number>();
  const mostOpen = OPEN_PER_ADDRESS * limitScale;

  async function mayConnect(request: IncomingMessage): Promise<boolean> {
    const address = gate.addressOf(request);
    if (!(await gate.allow('connection', address))) return false;
    const held = open.get(address) ?? 0;
    if (held >= mostOpen || request.socket.destroyed) return false;
    open.set(address, held + 1);
    request.socket.once('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
    return true;
  }

  const io = new Server(httpServer, {
    parser,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: PING_MS,
    pingTimeout: 2 * PING_MS,
    connectTimeout: HELLO_MS,
    allowRequest: async (request, answer) => answer('Too many connections', await mayConnect(request)),
  });
  // Engine.IO would move a session to any new socket that names it, without asking `allowRequest`.
  io.engine.use((request: IncomingMessage, _response: unknown, next: (error?: Error) => void) => {
    const query = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
    next(query.has('sid') ? new Error('malformed') : undefined);
  });
  // Hellos come before any allowance, and an honest connection says only one.
  io.engine.on('connection', (conn: Socket['conn']) => {
    let hellos = 0;
    conn.on('data', (data) => typeof data === 'string' && data.startsWith('0') && ++hellos > 1 && conn.close(true));
    // The WebSocket library answers its own pings, however many answers lie unread.
    const { socket } = conn.request;
    socket.on('data', () => socket.writableLength > MOST_UNSENT_BYTES && socket.destroy());
  });
  io.use((_socket, next) => next(new Error('malformed')));
  return io;
}
