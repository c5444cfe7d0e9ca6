// Calls into a worker thread as if it were an object of async methods. The thread's file calls `answerWith`.

import { parentPort, Worker } from 'node:worker_threads';
import { causeOf } from './fault.ts';

interface Call {
  id: number;
  method: string;
  args: unknown[];
}
type Answer = { id: number; value: unknown } | { id: number; failure: string };
type Methods = Record<string, (...args: unknown[]) => unknown>;

export interface Thread {
  call(method: string, ...args: unknown[]): Promise<unknown>;
  end(): Promise<void>;
}

/** The thread starts at the first call. If it dies, its calls fail and the next one starts another. */
export function threadOf(file: string, workerData?: unknown): Thread {
  const waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  let worker: Worker | null = null;
  let lastId = 0;
  let ended = false;

  function start(): Worker {
    let death = new Error('The thread has stopped.');
    return new Worker(file, { workerData, execArgv: [] })
      .on('message', (answer: Answer) => {
        const caller = waiting.get(answer.id);
        waiting.delete(answer.id);
        if ('failure' in answer) caller?.reject(new Error(answer.failure));
        else caller?.resolve(answer.value);
      })
      .on('error', (error) => {
        death = error;
      })
      .on('exit', () => {
        worker = null;
        for (const caller of waiting.values()) caller.reject(death);
        waiting.clear();
      });
  }

  return {
    call(method: string, ...args: unknown[]): Promise<unknown> {
      return new Promise((resolve, reject) => {
        if (ended) throw new Error('The server is stopping.');
        worker ??= start();
        worker.postMessage({ id: ++lastId, method, args } satisfies Call);
        waiting.set(lastId, { resolve, reject });
      });
    },
    async end(): Promise<void> {
      ended = true;
      await worker?.terminate();
    },
  };
}

export function answerWith(methods: object): void {
  parentPort?.on('message', async ({ id, method, args }: Call) => {
    try {
      parentPort?.postMessage({ id, value: await (methods as Methods)[method](...args) } satisfies Answer);
    } catch (error) {
      parentPort?.postMessage({ id, failure: causeOf(error) } satisfies Answer);
    }
  });
}
