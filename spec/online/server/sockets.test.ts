import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openSocket } from '../../../online/client/socket.ts';
import { createGate } from '../../../online/server/gate.ts';
import { DEFAULT_OPTIONS } from '../../../online/server/options.ts';
import { createSockets } from '../../../online/server/sockets.ts';

test('a connection that keeps pinging while a megabyte lies unread is cut off', async () => {
  const http = createServer();
  const io = createSockets(http, createGate(null, DEFAULT_OPTIONS), 1);
  onTestFinished(() => io.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const arrival = once(io.of('/any'), 'connection');
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const client = openSocket(url, '/any', { reconnection: false });
  const [{ conn }] = await arrival;
  const { socket } = conn.request;
  socket.cork();
  const cutOff = [];
  for (const kilobytes of [1000, 100]) {
    socket.write(Buffer.alloc(kilobytes * 1024));
    client.io.engine.transport.ws.ping();
    await once(socket, 'data');
    cutOff.push(socket.destroyed);
  }
  expect(cutOff).toEqual([false, true]);
});
