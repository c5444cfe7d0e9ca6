// Friend rooms: their codes, seats, hosts and the evening's scores (F1, F2, T7).

import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';
import { MAX_PEOPLE } from '../../../sim/setup.ts';
import type { Plan, Refusal, RoomView, Venue } from '../../protocol/lobby.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../protocol/lobby-codes.ts';
import type { Guest, Room, RoomSeat, Score } from './bus.ts';
import { type Desk, tell } from './desk.ts';
import { venueOf } from './directory.ts';
import type { Launcher } from './launcher.ts';

/** How long a seat, and hosting, wait for someone who is in another app. */
const AWAY_MS = 120_000;

function guestsIn(room: Room): Guest[] {
  return room.seats.flatMap(({ guest }) => guest ?? []);
}

export class Rooms {
  private readonly rooms = new Map<string, Room>();
  private readonly roomsByRider = new Map<number, Room>();
  private readonly changed = new Set<Room>();
  /** The rooms whose race has not been scored, and where it was last known to run. */
  private readonly racing = new Map<Room, Venue | null>();

  /** `inherited` are the last lobby's rooms. Their people count as away until they announce themselves. */
  constructor(
    private readonly desk: Desk,
    private readonly launcher: Launcher,
    inherited: Iterable<Room>,
  ) {
    for (const room of Array.from(inherited, (copy) => structuredClone(copy))) {
      this.rooms.set(room.code, room);
      if (room.awaited) this.racing.set(room, null);
      for (const seat of room.seats) {
        Object.assign(seat, { guest: null, awaySinceMs: desk.now() });
        this.roomsByRider.set(seat.rider, room);
      }
    }
  }

  host(guest: Guest, plan: Plan): Refusal | null {
    let code: string;
    do code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[this.desk.dice(CODE_ALPHABET.length)]).join('');
    while (this.rooms.has(code));
    return this.join(guest, code, plan);
  }

  join(guest: Guest, code: string, reopen: Plan | null): Refusal | null {
    const room = this.rooms.get(code) ?? (reopen && this.open(code, guest.rider, reopen));
    if (!room) return 'no-room';
    const present = { guest, name: guest.name, awaySinceMs: null };
    const held = room.seats.find(({ rider }) => rider === guest.rider);
    if (held) {
      if (held.guest?.client !== guest.client) this.dismiss(held, 'elsewhere');
      Object.assign(held, present);
    } else {
      if (room.seats.length >= MAX_PEOPLE) return 'room-full';
      this.evict(guest);
      const leathers = PEOPLE_LEATHERS.findIndex((_, index) => room.seats.every((seat) => seat.leathers !== index));
      room.seats.push({ ...present, rider: guest.rider, leathers });
      this.roomsByRider.set(guest.rider, room);
    }
    this.changed.add(room);
    return null;
  }

  plan(guest: Guest, plan: Plan): Refusal | null {
    const room = this.hostedBy(guest);
    if (!room) return 'not-host';
    room.plan = plan;
    this.changed.add(room);
    return null;
  }

  start(guest: Guest): Refusal | null {
    const room = this.hostedBy(guest);
    if (!room) return 'not-host';
    // A second tap on Start race is no mistake.
    if (room.awaited && (this.launcher.isLaunching(room.awaited) || this.desk.directory.race(room.awaited)))
      return null;
    if (this.launcher.isSeated(guest.rider)) return 'racing';
    const starters = room.seats.flatMap(({ guest, leathers }) =>
      guest && !this.launcher.isSeated(guest.rider) ? { guest, leathers } : [],
    );
    room.awaited = this.launcher.launch('friends', room.plan, starters);
    this.racing.set(room, null);
    this.changed.add(room);
    return null;
  }

  rename(guest: Guest): void {
    this.amend(guest, () => ({ guest, name: guest.name }));
  }

  setAway(guest: Guest, away: boolean): void {
    this.amend(guest, (seat) => ({ awaySinceMs: away ? (seat.awaySinceMs ?? this.desk.now()) : null }));
  }

  /** The connection has dropped. The seat waits. */
  drop(guest: Guest): void {
    this.amend(guest, (seat) => ({ guest: null, awaySinceMs: seat.awaySinceMs ?? this.desk.now() }));
  }

  leave(guest: Guest): void {
    if (this.seatOf(guest)) this.evict(guest);
  }

  /** Takes the guest's rider out of their room, from whichever tab they joined it. */
  evict(guest: Guest): void {
    const room = this.roomsByRider.get(guest.rider);
    const seat = room?.seats.find(({ rider }) => rider === guest.rider);
    if (!room || !seat) return;
    this.dismiss(seat, seat.guest?.client === guest.client ? null : 'elsewhere');
    this.unseat(room, seat);
  }

  guests(): Guest[] {
    return [...this.rooms.values()].flatMap(guestsIn);
  }

  /** For a node that may have missed some rooms. */
  copyAll(): void {
    for (const room of this.rooms.values()) this.desk.send({ kind: 'room', code: room.code, room });
  }

  /** Frees the seats, and passes on the hosting, of those who have been away too long. */
  sweep(): void {
    const longAgoMs = this.desk.now() - AWAY_MS;
    for (const room of this.rooms.values()) {
      for (const seat of room.seats.filter(({ awaySinceMs }) => awaySinceMs !== null && awaySinceMs <= longAgoMs)) {
        if (!seat.guest) this.unseat(room, seat);
        else if (seat.rider === room.host) this.passHosting(room, undefined);
      }
    }
  }

  /** Brings each room's race up to date with the directory. */
  followRaces(): void {
    const { directory } = this.desk;
    const ended = new Map(directory.reports().flatMap(({ ended }) => ended.map(({ race, scores }) => [race, scores])));
    for (const [room, known] of this.racing) {
      const scores = ended.get(room.awaited ?? '');
      const race = directory.race(room.awaited ?? '');
      if (scores) this.score(room, scores);
      else if (race?.race !== known?.race) {
        this.racing.set(room, race ? venueOf(race) : null);
        this.changed.add(room);
      }
    }
  }

  /** Tells everyone concerned of the rooms that have changed. */
  flush(): void {
    for (const room of this.changed) {
      this.desk.send({ kind: 'room', code: room.code, room });
      tell(this.desk, guestsIn(room), { type: 'room', room: this.viewOf(room) });
    }
    this.changed.clear();
  }

  private open(code: string, host: number, plan: Plan): Room {
    const room = { code, host, plan, seats: [], scores: {}, races: 0, awaited: null };
    this.rooms.set(code, room);
    return room;
  }

  private seatOf(guest: Guest): RoomSeat | undefined {
    return this.roomsByRider.get(guest.rider)?.seats.find((seat) => seat.guest?.client === guest.client);
  }

  private hostedBy(guest: Guest): Room | undefined {
    const room = this.roomsByRider.get(guest.rider);
    return room?.host === guest.rider && this.seatOf(guest) ? room : undefined;
  }

  private amend(guest: Guest, change: (seat: RoomSeat) => Partial<RoomSeat>): void {
    const room = this.roomsByRider.get(guest.rider);
    const seat = this.seatOf(guest);
    if (!room || !seat) return;
    Object.assign(seat, change(seat));
    this.changed.add(room);
  }

  private dismiss({ guest }: RoomSeat, why: Refusal | null): void {
    if (!guest) return;
    tell(this.desk, [guest], { type: 'room', room: null });
    if (why) tell(this.desk, [guest], { type: 'refused', why });
  }

  private unseat(room: Room, seat: RoomSeat): void {
    room.seats = room.seats.filter((other) => other !== seat);
    this.roomsByRider.delete(seat.rider);
    this.changed.add(room);
    if (room.seats.length === 0) this.close(room);
    else if (room.host === seat.rider) this.passHosting(room, room.seats[0]);
  }

  /** To whoever has been in the room longest and is looking at it. */
  private passHosting(room: Room, lastResort: RoomSeat | undefined): void {
    const heir = room.seats.find(({ awaySinceMs }) => awaySinceMs === null) ?? lastResort;
    if (!heir) return;
    room.host = heir.rider;
    this.changed.add(room);
  }

  private close(room: Room): void {
    this.rooms.delete(room.code);
    this.racing.delete(room);
    this.changed.delete(room);
    this.desk.send({ kind: 'room', code: room.code, room: null });
  }

  private score(room: Room, scores: Score[]): void {
    for (const { rider, points, knockOffs } of scores) {
      const before = room.scores[rider] ?? { points: 0, knockOffs: 0 };
      room.scores[rider] = { rider, points: before.points + points, knockOffs: before.knockOffs + knockOffs };
    }
    room.races++;
    room.awaited = null;
    this.racing.delete(room);
    this.changed.add(room);
  }

  private viewOf(room: Room): RoomView {
    const members = room.seats.map(({ rider, name, leathers, awaySinceMs }) => {
      const { points = 0, knockOffs = 0 } = room.scores[rider] ?? {};
      return { rider, name, leathers, away: awaySinceMs !== null, points, knockOffs };
    });
    const { code, host, plan, races } = room;
    return { code, host, plan, races, members, running: this.racing.get(room) ?? null };
  }
}
