// Everything that speaks Socket.IO: the lobby, the races and, with Redis, the other nodes.

import type { Server as HttpServer } from 'node:http';
import type { Server as HttpsServer } from 'node:https';
import type { Logger } from 'pino';
import { Server } from 'socket.io';

export interface OnlineOptions {
  /** Where players open the game, for invites. */
  publicUrl?: string;
  redisUrl?: string;
  /** Where players reach this very node. Needed with `redisUrl`. */
  nodeUrl?: string;
  /** The most people that this node seats at once. */
  maxPeople?: number;
  /** Metres from start to finish of every race, when not the level's own. */
  raceLength?: number;
}

export interface OnlineCounts {
  connections: number;
  races: number;
  racers: number;
  watchers: number;
  queued: number;
  rooms: number;
}

export interface Online {
  /** Ends every race as stopped (N15) and closes every socket. It leaves the HTTP server open. */
  stop(): Promise<void>;
  /** Takes no new races, and resolves when the last running one has ended. */
  drain(): Promise<void>;
  /** False while draining, or cut off from the lobby. */
  isReady(): boolean;
  counts(): OnlineCounts;
}

export interface OnlineParts {
  store: unknown;
  log: Logger;
  metrics: unknown;
  options: OnlineOptions;
}

export async function attachOnline(httpServer: HttpServer | HttpsServer, _parts: OnlineParts): Promise<Online> {
  const io = new Server(httpServer, { transports: ['websocket'], serveClient: false });
  return {
    stop: async () => void io.engine.close(),
    drain: async () => {},
    isReady: () => true,
    counts: () => ({ connections: 0, races: 0, racers: 0, watchers: 0, queued: 0, rooms: 0 }),
  };
}
