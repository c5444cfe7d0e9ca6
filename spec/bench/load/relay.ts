// The baseline for the server's budget: Socket.IO and nothing else. It takes the same messages from each person, and
// sends each room one of the same size, twenty times a second. It runs as a child, and answers with its CPU time.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { parser, STREAM } from '../../../online/protocol/parser.ts';
import { RACE_NAMESPACE } from '../../../online/protocol/seat.ts';

const BATCH_MS = 50;
const BYTES_A_PERSON = 2;

const http = createServer().listen(0, '127.0.0.1', () => process.send?.((http.address() as AddressInfo).port));
const rooms = new Map<string, Socket[]>();

new Server(http, { parser, transports: ['websocket'] }).of(RACE_NAMESPACE).on('connection', (socket) => {
  const { race } = socket.handshake.auth;
  const room = rooms.get(race) ?? [];
  if (room.push(socket) === 1) {
    rooms.set(race, room);
    const timer = setInterval(() => {
      if (!socket.connected) clearInterval(timer);
      const batch = new Uint8Array(4 + BYTES_A_PERSON * room.length);
      for (const member of room) member.emit(STREAM, batch);
    }, BATCH_MS);
  }
  socket.on(STREAM, () => {});
});

process.on('message', () => process.send?.(process.cpuUsage())).on('disconnect', () => process.exit());
