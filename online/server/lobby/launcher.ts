// Finds a node for each new race, and holds its riders' places until that node reports it.

import { randomBytes } from 'node:crypto';
import { MAX_SEED, type Setup } from '../../../sim/setup.ts';
import type { Mode, Plan } from '../../protocol/lobby.ts';
import type { RaceOrder } from '../race/order.ts';
import { type Guest, SILENT_BEATS } from './bus.ts';
import { type Desk, tell } from './desk.ts';

export interface Starter {
  guest: Guest;
  leathers: number;
}

interface Launch {
  order: RaceOrder;
  guests: Guest[];
  /** The last is the one that is being asked. */
  nodes: string[];
  beats: number;
}

/** Whoever knows a race's id may watch it, so it must not be guessable. */
const ID_BYTES = 12;

export class Launcher {
  private readonly launches = new Map<string, Launch>();
  private readonly riders = new Set<number>();

  constructor(private readonly desk: Desk) {}

  /** A rider holds one seat, however many tabs are open (F3). */
  isSeated(rider: number): boolean {
    return this.riders.has(rider) || this.desk.directory.bookingOf(rider) !== null;
  }

  isLaunching(race: string): boolean {
    return this.launches.has(race);
  }

  hasRoom(): boolean {
    return this.desk.directory.reports().some(({ freeSeats }) => freeSeats > 0);
  }

  /** Returns the race's id. If no node takes it, its riders are told so. */
  launch(mode: Mode, plan: Plan, starters: Starter[]): string {
    const { dice, raceLength } = this.desk;
    const people = starters.map(({ guest, leathers }) => ({ name: guest.name, leathers }));
    // Led by a spread, each set-up would have a shape of its own in Node, and the rules read one on every tick.
    const setup: Setup = { seed: dice(MAX_SEED + 1), people, ...plan, ...(raceLength ? { length: raceLength } : {}) };
    const id = `${Date.now().toString(36)}-${randomBytes(ID_BYTES).toString('base64url')}`;
    const guests = starters.map(({ guest }) => guest);
    const order = { id, mode, setup, riders: guests.map(({ rider }) => rider) };
    this.launches.set(id, { order, guests, nodes: [], beats: 0 });
    for (const rider of order.riders) this.riders.add(rider);
    tell(this.desk, guests, { type: 'called', race: id });
    this.offer(id);
    return id;
  }

  /** Offers a race to the least busy node that has room, and has not turned it away already. */
  offer(race: string): void {
    const launch = this.launches.get(race);
    if (!launch) return;
    const [best] = this.desk.directory
      .reports()
      .filter(({ node, freeSeats }) => freeSeats >= launch.guests.length && !launch.nodes.includes(node))
      .map(({ node, seats }) => ({ node, people: seats.length + this.promisedTo(node) }))
      .sort((a, b) => a.people - b.people);
    if (best) {
      launch.nodes.push(best.node);
      this.desk.send({ kind: 'open', node: best.node, order: launch.order });
    } else {
      this.forget(launch);
      tell(this.desk, launch.guests, { type: 'refused', why: 'full' });
    }
  }

  beat(): void {
    for (const launch of this.launches.values()) {
      if (this.desk.directory.race(launch.order.id)) this.forget(launch);
      else if (++launch.beats > SILENT_BEATS) {
        // The node may yet have opened it, so it is not offered to another.
        this.forget(launch);
        tell(this.desk, launch.guests, { type: 'refused', why: 'closed' });
      }
    }
  }

  private promisedTo(node: string): number {
    let people = 0;
    for (const { nodes, guests } of this.launches.values()) if (nodes.at(-1) === node) people += guests.length;
    return people;
  }

  private forget({ order }: Launch): void {
    this.launches.delete(order.id);
    for (const rider of order.riders) this.riders.delete(rider);
  }
}
