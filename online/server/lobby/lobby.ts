// The one lobby, in memory: it takes guests' requests from the bus, and runs the pools and the friend rooms.
// It knows nothing of sockets or Redis, and is the same on one node as on several.

import { randomUUID } from 'node:crypto';
import type { Refusal } from '../../protocol/lobby.ts';
import type { Request } from '../../protocol/lobby-requests.ts';
import { BEATS_PER_SECOND, type Guest, type Message, type Room } from './bus.ts';
import { type Desk, tell } from './desk.ts';
import { Launcher } from './launcher.ts';
import { Pools } from './pools.ts';
import { Rooms } from './rooms.ts';

export class Lobby {
  private readonly launcher: Launcher;
  private readonly pools: Pools;
  private readonly rooms: Rooms;
  private readonly links = new Map<string, { link: string; session: number }>();
  private edition = -1;
  private beats = 0;

  constructor(
    private readonly desk: Desk,
    inherited: Iterable<Room>,
  ) {
    this.launcher = new Launcher(desk);
    this.pools = new Pools(desk, this.launcher);
    this.rooms = new Rooms(desk, this.launcher, inherited);
  }

  hear(message: Message): void {
    if (message.kind === 'depart') this.depart(message.guest);
    else if (message.kind === 'turned-away') this.launcher.offer(message.race);
    else if (message.kind === 'ask' && this.links.has(message.guest.node)) {
      const why = this.answer(message.guest, message.request);
      if (why) tell(this.desk, [message.guest], { type: 'refused', why });
    }
  }

  beat(): void {
    if (this.edition !== this.desk.directory.edition) {
      this.edition = this.desk.directory.edition;
      this.followNodes();
      this.rooms.followRaces();
    }
    if (++this.beats % BEATS_PER_SECOND === 0) {
      this.rooms.sweep();
      this.pulse();
    }
    this.launcher.beat();
    this.pools.beat();
    this.rooms.flush();
  }

  /** A request that is merely late, such as accepting a match that has lapsed, changes nothing and needs no answer. */
  private answer(guest: Guest, request: Request): Refusal | null {
    const { pools, rooms, launcher } = this;
    switch (request.type) {
      case 'queue':
        if (launcher.isSeated(guest.rider) || !launcher.hasRoom()) {
          pools.unqueue(guest);
          return launcher.isSeated(guest.rider) ? 'racing' : 'full';
        }
        rooms.evict(guest);
        pools.queue(guest, request.vote);
        break;
      case 'unqueue':
        pools.unqueue(guest);
        break;
      case 'accept':
        pools.accept(guest);
        break;
      case 'host':
      case 'join': {
        const why =
          request.type === 'host' ? rooms.host(guest, request.plan) : rooms.join(guest, request.code, request.reopen);
        if (!why) pools.evict(guest);
        return why;
      }
      case 'plan':
        return rooms.plan(guest, request.plan);
      case 'start':
        return rooms.start(guest);
      case 'leave-room':
        rooms.leave(guest);
        break;
      case 'away':
        rooms.setAway(guest, request.away);
        break;
      case 'name':
        pools.rename(guest);
        rooms.rename(guest);
    }
    return null;
  }

  private depart(guest: Guest): void {
    this.pools.unqueue(guest);
    this.rooms.drop(guest);
  }

  /** Forgets the guests of a node that has died or been cut off. If it is back, a new link has them all ask again. */
  private followNodes(): void {
    const sessions = new Map(this.desk.directory.reports().map(({ node, session }) => [node, session]));
    const lost = [...this.links].filter(([node, { session }]) => sessions.get(node) !== session).map(([node]) => node);
    for (const node of lost) this.links.delete(node);
    const fresh = [...sessions].filter(([node]) => !this.links.has(node));
    if (lost.length + fresh.length === 0) return;
    for (const [node, session] of fresh) this.links.set(node, { link: randomUUID(), session });
    // The pulse goes first, so that guests ask for their places again before they hear of losing them.
    this.pulse();
    this.rooms.copyAll();
    for (const guest of [...this.pools.guests(), ...this.rooms.guests()])
      if (lost.includes(guest.node)) this.depart(guest);
  }

  private pulse(): void {
    const links = Object.fromEntries(Array.from(this.links, ([node, { link }]) => [node, link]));
    this.desk.send({ kind: 'pulse', links, queued: this.pools.queued() });
  }
}
