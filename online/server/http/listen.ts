// Opening and closing a port, with a plain word for each usual way that it fails.

import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { Fault } from '../fault.ts';

/** How long a request that is under way may take to finish. */
const CLOSING_MS = 2000;
/** Longer than proxies keep an idle connection, so that none sends a request down one that is just closing. */
const IDLE_MS = 130_000;

/** Node's own `closeAllConnections` passes over WebSockets, and a silent one would hold up a stop for 30 s. */
const connections = new WeakMap<Server, Set<Socket>>();

/** Resolves with the port. `option` names the flag that would choose another. */
export async function listen(server: Server, port: number, host: string, option: string): Promise<number> {
  const open = new Set<Socket>();
  connections.set(server, open);
  server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  server.keepAliveTimeout = IDLE_MS;
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const known: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use. Stop what is using it, or choose another with ${option}.`,
      EACCES: `Port ${port} needs more privileges than this user has. Choose another with ${option}.`,
    };
    throw new Fault(known[code] ?? `Cannot listen on ${host}: ${message}.`);
  }
}

export async function closePort(server: Server): Promise<void> {
  const impatience = setTimeout(() => {
    for (const socket of connections.get(server) ?? []) socket.destroy();
  }, CLOSING_MS);
  await new Promise((resolve) => server.close(resolve));
  clearTimeout(impatience);
}
