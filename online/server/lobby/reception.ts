// A node's own lobby sockets. It passes their requests on to the lobby and its answers back, and tells them itself
// what any node knows: who is about, their seat, and Live.

import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Namespace, Socket } from 'socket.io';
import type { Crowd, Notice, Pool } from '../../protocol/lobby.ts';
import type { Request } from '../../protocol/lobby-requests.ts';
import type { Message } from './bus.ts';
import type { Directory } from './directory.ts';
import { admit, type DoorParts, listenTo, type Visitor } from './door.ts';

/** A slow database may hold a visitor's next request back this long, so that a race starts with their new name. */
const RENAME_WAIT_MS = 1000;
/** A reader with this many notices still unsent has stopped reading. */
const MAX_BACKLOG = 1000;
const RACING = 'racing';

interface Present {
  visitor: Visitor;
  /** Of the booking that they were last told. */
  token: string | null;
  livePage: number | null;
}

export interface ReceptionParts extends DoorParts {
  directory: Directory;
  send(message: Message): void;
}

function dropIfNotReading({ conn }: Socket): void {
  let backlog = 0;
  conn.on('flush', () => {
    backlog = 0;
  });
  conn.on('packetCreate', () => {
    if (++backlog === MAX_BACKLOG) conn.close(true);
  });
}

export class Reception {
  private readonly present = new Map<string, Present>();
  private open = false;
  private crowd: Crowd | null = null;

  constructor(
    private readonly namespace: Namespace,
    private readonly parts: ReceptionParts,
  ) {
    namespace.use(async (socket, next) => {
      const admitted = await admit(socket, parts);
      if (typeof admitted === 'string') return next(new Error(admitted));
      socket.data = admitted;
      next();
    });
    namespace.on('connection', (socket) => this.greet(socket.data));
  }

  /** Riders, not tabs. */
  online(): number {
    return new Set(Array.from(this.present.values(), ({ visitor }) => visitor.guest.rider)).size;
  }

  tell(clients: string[], notice: Notice): void {
    for (const client of clients) this.present.get(client)?.visitor.socket.emit('notice', notice);
  }

  setOpen(open: boolean): void {
    this.open = open;
    this.namespace.emit('notice', { type: 'lobby', open } satisfies Notice);
  }

  /** What cannot wait for the next second. A seat on a node that is not yet known to be up would seem lost. */
  showChanges(queued: Record<Pool, number>): void {
    const nodes = this.parts.directory.reports().map(({ node }) => node);
    if (nodes.join() !== this.crowd?.nodes.join()) this.showCrowd(queued);
    for (const present of this.present.values()) this.showBooking(present);
  }

  showCrowd(queued: Record<Pool, number>): void {
    const crowd = this.parts.directory.crowd(queued);
    if (isDeepStrictEqual(crowd, this.crowd)) return;
    // Those who are racing need only know if a node has gone.
    const hearers = isDeepStrictEqual(crowd.nodes, this.crowd?.nodes) ? this.namespace.except(RACING) : this.namespace;
    this.crowd = crowd;
    hearers.emit('notice', { type: 'crowd', crowd } satisfies Notice);
  }

  /** Each page is encoded once, however many follow it. */
  showLive(): void {
    const { directory } = this.parts;
    const lastPage = directory.livePage(Number.POSITIVE_INFINITY).page;
    const followers: string[][] = Array.from({ length: lastPage + 1 }, () => []);
    for (const [client, { livePage }] of this.present) {
      if (livePage !== null) followers[Math.min(livePage, lastPage)].push(client);
    }
    for (const [page, clients] of followers.entries()) {
      if (clients.length === 0) continue;
      this.namespace.to(clients).emit('notice', { type: 'live', live: directory.livePage(page) } satisfies Notice);
    }
  }

  private greet(visitor: Visitor): void {
    const { socket, guest } = visitor;
    const present = { visitor, token: null, livePage: null };
    this.present.set(guest.client, present);
    dropIfNotReading(socket);
    listenTo(
      visitor,
      this.parts,
      (request) => this.answer(present, request),
      (why) => this.tell([guest.client], { type: 'refused', why }),
    );
    socket.on('disconnect', () => {
      this.present.delete(guest.client);
      this.parts.send({ kind: 'depart', guest });
    });
    this.tell([guest.client], { type: 'welcome', rider: guest.rider });
    this.showBooking(present);
    if (this.crowd) this.tell([guest.client], { type: 'crowd', crowd: this.crowd });
    this.tell([guest.client], { type: 'lobby', open: this.open });
  }

  private async answer(present: Present, request: Request): Promise<void> {
    const { visitor } = present;
    const { send, directory, log } = this.parts;
    if (request.type === 'live') {
      // The next second's list serves anyone who asks again for the page that they have.
      const isNew = request.page !== present.livePage;
      present.livePage = request.page;
      if (isNew && request.page !== null)
        this.tell([visitor.guest.client], { type: 'live', live: directory.livePage(request.page) });
    } else if (request.type === 'give-up-seat') send({ kind: 'leave', rider: visitor.guest.rider });
    else if (request.type === 'name') {
      const renamed = visitor.rename(request.name).then(
        () => send({ kind: 'ask', guest: visitor.guest, request }),
        (error: unknown) => log.error({ event: 'rename-failed', error }),
      );
      await Promise.race([renamed, delay(RENAME_WAIT_MS, null, { ref: false })]);
    } else if (this.open) send({ kind: 'ask', guest: visitor.guest, request });
    else this.tell([visitor.guest.client], { type: 'refused', why: 'closed' });
  }

  private showBooking(present: Present): void {
    const { client, rider } = present.visitor.guest;
    const booking = this.parts.directory.bookingOf(rider);
    const token = booking?.token ?? null;
    if (token === present.token) return;
    present.token = token;
    this.tell([client], { type: 'booking', booking });
    if (booking) present.visitor.socket.join(RACING);
    else {
      present.visitor.socket.leave(RACING);
      if (this.crowd) this.tell([client], { type: 'crowd', crowd: this.crowd });
    }
  }
}
