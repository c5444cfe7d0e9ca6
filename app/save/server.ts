// Where the game and its server are. Nothing in the address can choose the server, so a link cannot send a
// rider's secret anywhere else.

import { atom, onMount } from 'nanostores';
import type { ServerInfo } from '../../online/protocol/api.ts';

/** The folder that the game is served from, ending in a slash. */
export const baseUrl: string = new URL('./', location.href).href;

const builtFor: string | undefined = import.meta.env.VITE_SERVER_URL;

/** Ends in a slash: make addresses with `new URL('api/…', serverUrl)`. */
export const serverUrl: string = builtFor ? new URL(builtFor.replace(/\/*$/, '/')).href : baseUrl;

/** What the server says of itself, or why nothing: `none` is a static host with no server behind it. */
export type ServerState = ServerInfo | 'asking' | 'none' | 'offline' | 'unreachable';

const PATIENCE_MS = 10_000;

export const $server = atom<ServerState>('asking');

export function callServer(path: string, request: RequestInit = {}): Promise<Response> {
  return fetch(new URL(`api/${path}`, serverUrl), { signal: AbortSignal.timeout(PATIENCE_MS), ...request });
}

/** The site holds a file `api/server` that says `null`, so a static host answers too, and no request fails. */
async function askServer(): Promise<ServerState> {
  if (!navigator.onLine) return 'offline';
  try {
    const reply = await callServer('server', { cache: 'no-store' });
    if (reply.status === 404) return 'none';
    return reply.ok ? ((await reply.json()) ?? 'none') : 'unreachable';
  } catch {
    return navigator.onLine ? 'unreachable' : 'offline';
  }
}

export async function checkServer(): Promise<void> {
  $server.set(await askServer());
}

onMount($server, () => {
  checkServer();
  addEventListener('online', checkServer);
  addEventListener('offline', checkServer);
  return (): void => {
    removeEventListener('online', checkServer);
    removeEventListener('offline', checkServer);
  };
});
