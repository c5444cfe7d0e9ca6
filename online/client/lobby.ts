// A connection to the lobby. It remembers what its rider wants, and asks again after any break, so that a queue
// or a room outlives a lost network, a restarted server or a new lobby.

import type { Socket } from 'socket.io-client';
import { RULES_VERSION } from '../../sim/version.ts';
import { LOBBY_NAMESPACE, type Notice, type Refusal } from '../protocol/lobby.ts';
import type { Hello, Request } from '../protocol/lobby-requests.ts';
import { FIRST_STATE, type LobbyState } from '../protocol/lobby-state.ts';
import { PROTOCOL_VERSION } from '../protocol/version.ts';
import { openSocket } from './socket.ts';

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const CONNECT_MS = 10_000;
/** Tries at a server that has never answered, and at one that has: enough to outlast a held seat (F3). */
const TRIES = { stranger: 3, known: 60 };
const JOIN_REFUSALS: Refusal[] = ['no-room', 'room-full', 'too-many'];

export class LobbyClient {
  state: LobbyState = FIRST_STATE;
  private socket: Socket | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private server: { url: string; hello: Hello } | null = null;
  /** A name that was chosen after the hello had left. */
  private lateName: string | null = null;
  /** The request that leads to the rider's room. */
  private room: Extract<Request, { type: 'host' | 'join' }> | null = null;
  private hasLeftRoom = false;
  private isJoining = false;
  private livePage: number | null = null;
  private away = false;

  constructor(private readonly onChange: (change: Partial<LobbyState>) => void = (): void => {}) {}

  /** Does nothing if already connected as that rider. `url` is the game server's, with or without a path. */
  connect(url: string, hello: Hello): void {
    const isSame = this.server?.url === url && this.server.hello.secret === hello.secret;
    this.server = { url, hello };
    this.failures = 0;
    if (!isSame || !this.socket) this.dial();
  }

  /** What the rider wants is kept for the next `connect`. */
  disconnect(): void {
    this.hangUp();
    this.change({ link: 'idle' });
  }

  ask(request: Request): void {
    this.remember(request);
    // Anything sent now would be held back, and arrive stale.
    if (!this.socket?.connected) return;
    const needsLobby = request.type !== 'live' && request.type !== 'name' && request.type !== 'give-up-seat';
    if (!needsLobby || this.state.link === 'open') this.socket.emit('ask', request);
  }

  private remember(request: Request): void {
    switch (request.type) {
      case 'queue':
        this.room = null;
        this.change({ vote: request.vote });
        break;
      case 'unqueue':
        this.change({ vote: null, queue: null });
        break;
      case 'host':
      case 'join':
        this.room = request;
        this.isJoining = true;
        this.hasLeftRoom = false;
        break;
      case 'leave-room':
        this.room = null;
        this.hasLeftRoom = true;
        this.change({ room: null });
        break;
      case 'live':
        this.livePage = request.page;
        if (request.page === null) this.change({ live: null });
        break;
      case 'away':
        this.away = request.away;
        break;
      case 'name':
        if (this.server) this.server.hello = { ...this.server.hello, name: request.name };
        this.lateName = this.socket?.connected ? null : request.name;
    }
  }

  private dial(): void {
    if (!this.server) return;
    this.hangUp();
    this.lateName = null;
    const socket = openSocket(this.server.url, LOBBY_NAMESPACE, {
      reconnection: false,
      timeout: CONNECT_MS,
      auth: { ...this.server.hello, protocol: PROTOCOL_VERSION, rules: RULES_VERSION },
    });
    this.socket = socket;
    this.change({ link: 'connecting' });
    socket.on('notice', (notice: Notice) => this.hear(notice));
    socket.on('disconnect', () => this.fail(''));
    socket.on('connect_error', (error) => this.fail(error.message));
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.socket?.off().disconnect();
    this.socket = null;
    this.change({ queue: null });
  }

  private fail(why: string): void {
    this.hangUp();
    const tries = TRIES[this.state.rider === null ? 'stranger' : 'known'];
    if (why === 'outdated' || why === 'too-many') this.change({ link: why });
    else if (++this.failures >= tries) this.change({ link: 'unreachable', vote: null });
    else {
      // Spread out, so that a restarted server is not met by everyone at once.
      const waitMs = Math.min(FIRST_RETRY_MS * 2 ** this.failures, SLOWEST_RETRY_MS) * (0.5 + Math.random() / 2);
      this.retry = setTimeout(() => this.dial(), waitMs);
      this.change({ link: 'connecting' });
    }
  }

  private hear(notice: Notice): void {
    switch (notice.type) {
      case 'welcome':
        this.failures = 0;
        this.change({ rider: notice.rider, booking: null });
        if (this.lateName !== null) this.ask({ type: 'name', name: this.lateName });
        if (this.livePage !== null) this.ask({ type: 'live', page: this.livePage });
        break;
      case 'lobby':
        this.change({ link: notice.open ? 'open' : 'connecting', queue: null });
        if (notice.open) this.announce();
        break;
      case 'queue':
        this.change({ queue: notice.queue && { ...notice.queue, heardMs: Date.now() }, vote: notice.vote });
        break;
      case 'room':
        this.isJoining = false;
        // It was sent before the server heard of the leaving.
        if (this.hasLeftRoom) break;
        this.room = notice.room && { type: 'join', code: notice.room.code, reopen: notice.room.plan };
        this.change({ room: notice.room });
        break;
      case 'called':
        this.change({ called: notice.race });
        break;
      case 'refused':
        if (notice.why === 'full' || notice.why === 'racing') this.change({ vote: null, queue: null });
        if (JOIN_REFUSALS.includes(notice.why) && this.isJoining) this.forgetRoom();
        this.change({ refusal: { why: notice.why } });
        break;
      default: {
        const { type: _, ...change } = notice;
        this.change(change);
      }
    }
  }

  private forgetRoom(): void {
    this.isJoining = false;
    this.room = null;
    this.change({ room: null });
  }

  private announce(): void {
    if (this.state.vote) this.ask({ type: 'queue', vote: this.state.vote });
    if (!this.room) return;
    this.ask(this.room);
    if (this.away) this.ask({ type: 'away', away: true });
  }

  private change(change: Partial<LobbyState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(change);
  }
}
