// One server's part in online play. It hosts races, receives guests, and runs the lobby for as long as it leads.

import { randomBytes, randomInt } from 'node:crypto';
import type { Server } from 'socket.io';
import { LOBBY_NAMESPACE } from '../../protocol/lobby.ts';
import type { Gate } from '../gate.ts';
import type { Log } from '../log.ts';
import { createRaceHost, type RaceHost } from '../race/host.ts';
import type { HostParts, RaceOrder } from '../race/order.ts';
import { BEATS_PER_SECOND, type Bus, type Message, type Room, SILENT_BEATS } from './bus.ts';
import { Directory } from './directory.ts';
import { Lobby } from './lobby.ts';
import { Reception } from './reception.ts';
import { Reporter } from './reporter.ts';

export interface NodeParts extends Pick<HostParts, 'store' | 'maxPeople' | 'timings' | 'onLateness'> {
  bus: Bus;
  gate: Gate;
  log: Log;
  /** The lobby's clock, in milliseconds. */
  now(): number;
  /** Where players reach this node; empty if it is the only one. */
  url(): string;
  raceLength?: number;
}

export class LobbyNode {
  readonly id = randomBytes(6).toString('base64url');
  readonly host: RaceHost;
  /** The lobby's rooms, as last heard. */
  readonly rooms = new Map<string, Room>();
  queued = { npcs: 0, people: 0 };
  private readonly directory = new Directory();
  private readonly reporter: Reporter;
  private readonly reception: Reception;
  private leading: { lobby: Lobby; session: number } | null = null;
  private link: string | null = null;
  private beatsSincePulse = 0;
  private beats = 0;
  private shownEdition = 0;

  constructor(
    io: Server,
    private readonly parts: NodeParts,
  ) {
    this.host = createRaceHost(io, {
      ...parts,
      onLeave: () => this.reportSoon(),
      onEnd: (race, standings) => this.reporter.raceEnded(race, standings),
    });
    this.reporter = new Reporter(this.host, this.id);
    const { directory, rooms, id: node } = this;
    this.reception = new Reception(io.of(LOBBY_NAMESPACE), { ...parts, send: parts.bus.send, directory, rooms, node });
  }

  reachesLobby(): boolean {
    return this.link !== null;
  }

  reportSoon(): void {
    this.reporter.hasNews = true;
  }

  hear(message: Message): void {
    this.leading?.lobby.hear(message);
    switch (message.kind) {
      case 'report':
        this.directory.hear(message.report);
        break;
      case 'pulse':
        this.beatsSincePulse = 0;
        this.queued = message.queued;
        this.setLink(message.links[this.id] ?? null);
        break;
      case 'tell':
        this.reception.tell(message.clients, message.notice);
        break;
      case 'room':
        if (message.room) this.rooms.set(message.code, message.room);
        else this.rooms.delete(message.code);
        break;
      case 'open':
        if (message.node === this.id) this.open(message.order);
        break;
      case 'leave':
        this.host.leave(message.rider);
    }
  }

  beat(): void {
    const { directory, reception, reporter } = this;
    const { bus, url } = this.parts;
    const isNewSecond = ++this.beats % BEATS_PER_SECOND === 0;
    if (isNewSecond) reporter.age();
    directory.beat();
    if (reporter.hasNews) {
      const report = reporter.report({ url: url(), session: bus.session(), online: reception.online() });
      bus.send({ kind: 'report', report });
    }
    if (++this.beatsSincePulse > SILENT_BEATS) this.setLink(null);
    this.followElection();
    this.leading?.lobby.beat();
    if (this.shownEdition !== directory.edition) reception.showChanges(this.queued);
    this.shownEdition = directory.edition;
    // A beat after the node's own report, so that both are fresh.
    if (this.beats % BEATS_PER_SECOND === 2) {
      reception.showCrowd(this.queued);
      reception.showLive();
    }
  }

  private open(order: RaceOrder): void {
    if (this.host.isFull(order.riders.length)) this.parts.bus.send({ kind: 'turned-away', race: order.id });
    else this.host.open(order);
    this.reportSoon();
  }

  /** A lobby that has been cut off has missed requests, so it too makes way for a new one. */
  private followElection(): void {
    const { bus, log, now, raceLength } = this.parts;
    const session = bus.leads() ? bus.session() : undefined;
    if (session === this.leading?.session) return;
    const desk = { directory: this.directory, now, dice: randomInt, send: bus.send, raceLength };
    this.leading = session === undefined ? null : { session, lobby: new Lobby(desk, this.rooms.values()) };
    log.info({ event: this.leading ? 'lobby-opened' : 'lobby-handed-over', node: this.id });
  }

  private setLink(link: string | null): void {
    if (link === this.link) return;
    this.link = link;
    // A new link is followed by a copy of every room.
    if (link) this.rooms.clear();
    this.reception.setOpen(link !== null);
  }
}
