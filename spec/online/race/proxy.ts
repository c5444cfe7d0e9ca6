// A bad network on loopback: a TCP proxy that delays, stalls, goes silent or goes down, all by a seed and a clock.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { purpose, random } from '../../../sim/random.ts';

const LINK = purpose('link');

export interface Link {
  /** The round trip, and how far either way it strays. */
  tripMs: number;
  jitterMs?: number;
  /** Every few seconds, nothing passes for 0.2 to 2 s. */
  stalls?: boolean;
}

/** Numbers from 0 to 1, the same for the same seed. */
export function dice(seed: number) {
  let draws = 0;
  return () => random(seed, LINK, draws++);
}

/** One direction of one connection. A null chunk is its end. */
interface Pipe {
  to: Socket;
  held: { dueMs: number; chunk: Buffer | null }[];
  silent: boolean;
}

export async function startProxy(port: number, link: Link, seed: number, now: () => number) {
  const roll = dice(seed);
  const pipes = new Set<Pipe>();
  const bytes = { up: 0, down: 0 };
  let stall = { fromMs: 0, untilMs: now() };
  let isDown = false;

  function lay(from: Socket, to: Socket, direction: keyof typeof bytes) {
    const pipe: Pipe = { to, held: [], silent: false };
    const hold = (chunk: Buffer | null) => {
      bytes[direction] += chunk?.length ?? 0;
      pipe.held.push({ dueMs: now() + (link.tripMs + (link.jitterMs ?? 0) * (2 * roll() - 1)) / 2, chunk });
    };
    pipes.add(pipe);
    from.on('data', hold).on('close', () => hold(null));
    from.setNoDelay().on('error', () => {});
  }

  const server = createServer((client) => {
    if (isDown) return void client.destroy();
    const host = connect(port, '127.0.0.1');
    lay(client, host, 'up');
    lay(host, client, 'down');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function cut() {
    for (const { to } of pipes) to.destroy();
    pipes.clear();
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** All that has entered, WebSocket framing included. */
    bytes,
    /** Passes on what falls due by `nowMs`, in order. */
    release(nowMs: number) {
      if (link.stalls && nowMs >= stall.untilMs) {
        const fromMs = nowMs + 3000 + 9000 * roll();
        stall = { fromMs, untilMs: fromMs + 200 + 1800 * roll() };
      }
      if (nowMs >= stall.fromMs && nowMs < stall.untilMs) return;
      for (const pipe of pipes) {
        while (!pipe.silent && pipe.held.length > 0 && pipe.held[0].dueMs <= nowMs) {
          const [{ chunk }] = pipe.held.splice(0, 1);
          if (chunk) pipe.to.write(chunk);
          else if (pipes.delete(pipe)) pipe.to.end();
        }
      }
    },
    /** Leaves today's connections open and carrying nothing, as a change of network does. New ones work. */
    goSilent() {
      for (const pipe of pipes) pipe.silent = true;
    },
    setDown(down: boolean) {
      isDown = down;
      if (down) cut();
    },
    close() {
      cut();
      server.close();
    },
  };
}
export type Relay = Awaited<ReturnType<typeof startProxy>>;
