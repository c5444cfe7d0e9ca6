// Opens a Socket.IO connection to one of a server's namespaces.

import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import { parser } from '../protocol/parser.ts';

/** `url` is the server's full address, which may have a path. */
export function openSocket(url: string, namespace: string, options: Partial<ManagerOptions & SocketOptions>): Socket {
  const { origin, pathname } = new URL(url);
  const path = `${pathname.replace(/\/$/, '')}/socket.io/`;
  return io(origin + namespace, { path, parser, transports: ['websocket'], forceNew: true, ...options });
}
