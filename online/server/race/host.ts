// Hosts this node's races on the race namespace. Nothing is broadcast, so race traffic never meets an adapter.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Server, Socket } from 'socket.io';
import * as v from 'valibot';
import { versionFault } from '../../protocol/greeting.ts';
import { Hello } from '../../protocol/race-asks.ts';
import type { RaceRebuff } from '../../protocol/race-news.ts';
import { RACE_NAMESPACE } from '../../protocol/seat.ts';
import type { HeldSeat, HostParts, RaceOrder, RunningRace } from './order.ts';
import { Room } from './room.ts';
import { BEAT_MS, TIMINGS } from './timings.ts';
import { Workload } from './workload.ts';

const MOST_WATCHERS = 200;
const LOGGED_LATENESS_MS = 100;
const LATE_LOG_GAP_MS = 10_000;
/** Time for the last word to leave the sockets before they are closed. */
const FAREWELL_MS = 50;

export interface RaceHost {
  /** Returns each rider's token. A rider who held a seat elsewhere on this node leaves it (F3). */
  open(order: RaceOrder): string[];
  list(): RunningRace[];
  heldSeats(): HeldSeat[];
  leave(rider: number): void;
  /** Whether to turn away a race of so many people: the node is draining, has no room, or is running late. */
  isFull(people?: number): boolean;
  counts(): { races: number; racers: number; watchers: number };
  /** Resolves when the last running race has ended and been stored. */
  drain(): Promise<void>;
  /** Ends every race as stopped (N15). */
  stop(): Promise<void>;
}

interface Place {
  room: Room;
  person: number;
}

export function createRaceHost(io: Server, parts: HostParts): RaceHost {
  const { gate, log } = parts;
  const timings = { ...TIMINGS, ...parts.timings };
  const rooms = new Map<string, Room>();
  const namespace = io.of(RACE_NAMESPACE);
  const workload = new Workload(parts.maxPeople, () => namespace.sockets.size);
  /** Each rider's place in the last race that they were given, until it ends. */
  const places = new Map<number, Place>();
  const whenEmpty: (() => void)[] = [];
  let stopBeating: (() => void) | null = null;
  let draining = false;
  let lateLoggedMs = Number.NEGATIVE_INFINITY;

  const roomParts: HostParts = {
    ...parts,
    onEnd(order, standings): void {
      for (const rider of order.riders) if (places.get(rider)?.room.order === order) places.delete(rider);
      if (draining && running().length === 0) for (const resolve of whenEmpty.splice(0)) resolve();
      parts.onEnd?.(order, standings);
    },
  };

  function running(): Room[] {
    return [...rooms.values()].filter((room) => !room.ended);
  }

  function forget(room: Room): void {
    room.close();
    rooms.delete(room.race);
    if (rooms.size > 0) return;
    stopBeating?.();
    stopBeating = null;
  }

  function beat(): void {
    const nowMs = timings.now();
    let lateMs = 0;
    for (const room of rooms.values()) {
      if (room.dueMs > nowMs) continue;
      try {
        if (room.ended) forget(room);
        else lateMs = Math.max(lateMs, room.advance());
      } catch (error) {
        room.fail(error);
      }
    }
    workload.noteLateness(lateMs);
    if (lateMs > LOGGED_LATENESS_MS && nowMs - lateLoggedMs >= LATE_LOG_GAP_MS) {
      lateLoggedMs = nowMs;
      log.warn({ event: 'late-tick', lateMs: Math.round(lateMs), people: places.size });
    }
  }

  async function screen(socket: Socket): Promise<RaceRebuff | null> {
    const { auth } = socket.handshake;
    // Everyone who joins is sent one.
    if (!(await gate.allow('keyframe', gate.addressOf(socket.request)))) return 'too-many';
    const fault = versionFault(auth);
    if (fault) return fault;
    if (!v.is(Hello, auth)) return 'malformed';
    const room = rooms.get(auth.race);
    if (!room) return 'no-race';
    if (auth.token === undefined) return room.watchers < MOST_WATCHERS && !workload.isStrained() ? null : 'too-many';
    return room.personOf(auth.token) < 0 ? 'no-seat' : null;
  }

  function admit(socket: Socket): void {
    const { race, token } = socket.handshake.auth as Hello;
    const room = rooms.get(race);
    try {
      if (room) room.admit(socket, token === undefined ? null : room.personOf(token));
      else socket.disconnect(true);
    } catch (error) {
      room?.fail(error);
    }
  }

  function leave(rider: number): void {
    const place = places.get(rider);
    place?.room.remove(place.person, 'chose');
  }

  namespace
    .use((socket, next) => void screen(socket).then((rebuff) => next(rebuff ? new Error(rebuff) : undefined), next))
    .on('connection', admit);

  return {
    open(order: RaceOrder): string[] {
      const room = rooms.get(order.id) ?? new Room(order, roomParts, timings, workload);
      if (!rooms.has(order.id)) {
        rooms.set(order.id, room);
        for (const [person, rider] of order.riders.entries()) {
          leave(rider);
          places.set(rider, { room, person });
        }
        stopBeating ??= timings.every(BEAT_MS, beat);
      }
      return room.chairs.map(({ token }) => token);
    },
    list: () => running().map((room) => room.describe()),
    heldSeats(): HeldSeat[] {
      const seats: HeldSeat[] = [];
      for (const [rider, { room, person }] of places) {
        if (room.holdsSeat(person)) seats.push({ rider, race: room.race, token: room.chairs[person].token });
      }
      return seats;
    },
    leave,
    isFull: (people = 1) => draining || places.size + people > parts.maxPeople || workload.isFull(),
    counts(): ReturnType<RaceHost['counts']> {
      const races = running();
      return {
        races: races.length,
        racers: places.size,
        watchers: races.reduce((sum, room) => sum + room.watchers, 0),
      };
    },
    async drain(): Promise<void> {
      draining = true;
      if (running().length > 0) await new Promise<void>((resolve) => whenEmpty.push(resolve));
      await Promise.all([...rooms.values()].map((room) => room.stored));
    },
    async stop(): Promise<void> {
      draining = true;
      if (rooms.size === 0) return;
      for (const room of rooms.values()) room.stop();
      for (const room of rooms.values()) forget(room);
      await sleep(FAREWELL_MS);
    },
  };
}
