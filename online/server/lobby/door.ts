// The only way in to the lobby. Every hello and every request is checked here, and counted against its limits.

import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { versionFault } from '../../protocol/greeting.ts';
import type { Rebuff, Refusal } from '../../protocol/lobby.ts';
import { Hello, Request } from '../../protocol/lobby-requests.ts';
import { Allowance } from '../allowance.ts';
import type { Gate } from '../gate.ts';
import type { Log } from '../log.ts';
import type { Guest, Room } from './bus.ts';

/** Requests wait their turn behind a slow database, but only so many. */
const MOST_WAITING = 240;

export interface Visitor {
  socket: Socket;
  guest: Guest;
  address: string;
  /** Stores a new name. It is the only thing that knows the secret. */
  rename(name: string): Promise<void>;
}

export interface DoorParts {
  node: string;
  gate: Gate;
  log: Log;
  now(): number;
  rooms: ReadonlyMap<string, Room>;
}

export async function admit(socket: Socket, { node, gate, log }: DoorParts): Promise<Visitor | Rebuff> {
  const fault = versionFault(socket.handshake.auth);
  if (fault) return fault;
  const hello = v.safeParse(Hello, socket.handshake.auth);
  if (!hello.success) return 'malformed';
  const { secret, name, probe } = hello.output;
  const address = gate.addressOf(socket.request);
  if (!(await gate.allow('request', address))) return 'too-many';
  try {
    const rider = await gate.signIn(socket.request, secret, { name, probe });
    if (!rider) return 'too-many';
    const visitor: Visitor = {
      socket,
      address,
      guest: { client: socket.id, node, rider: rider.number, name: rider.name },
      async rename(name: string): Promise<void> {
        const renamed = await gate.signIn(socket.request, secret, { name });
        if (renamed) visitor.guest = { ...visitor.guest, name: renamed.name };
      },
    };
    return visitor;
  } catch (error) {
    log.error({ event: 'sign-in-failed', error });
    return 'unavailable';
  }
}

async function isAllowed(request: Request, { address, guest }: Visitor, { gate, rooms }: DoorParts): Promise<boolean> {
  if (request.type === 'name') return gate.allow('request', address);
  if (request.type === 'host') return gate.allow('room', address);
  if (request.type !== 'join') return true;
  const room = rooms.get(request.code);
  if (room?.seats.some(({ rider }) => rider === guest.rider)) return true;
  // Only misses count, but an address that has run out is not told of a hit either.
  if (room) return !(await gate.isSpent('code-guess', address));
  return (await gate.allow('code-guess', address)) && (!request.reopen || gate.allow('room', address));
}

/** Hands on the visitor's good requests, one at a time and in the order sent. */
export function listenTo(
  visitor: Visitor,
  parts: DoorParts,
  answer: (request: Request) => Promise<void>,
  refuse: (why: Refusal) => void,
): void {
  const { log, now } = parts;
  const { socket } = visitor;
  const allowance = new Allowance(now());
  let flooded = false;
  let waiting = 0;
  let turn = Promise.resolve();

  async function take(event: unknown, said: unknown): Promise<void> {
    const request = v.safeParse(Request, said, { abortEarly: true });
    if (event !== 'ask' || !request.success) refuse('malformed');
    else if (!(await isAllowed(request.output, visitor, parts))) refuse('too-many');
    else if (socket.connected) await answer(request.output);
  }

  socket.onAny((event: unknown, said: unknown) => {
    if (!allowance.spend(now()) || waiting >= MOST_WAITING) {
      if (!flooded) log.warn({ event: 'flood', rider: visitor.guest.rider });
      flooded = true;
      return;
    }
    waiting++;
    turn = turn
      .then(() => take(event, said))
      .catch((error: unknown) => log.error({ event: 'request-failed', error }))
      .finally(() => waiting--);
  });
}
