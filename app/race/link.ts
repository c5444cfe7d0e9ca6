// The page's end of the line to the one worker.

import type { FromWorker, ToWorker } from '../worker/messages.ts';

const listeners = new Set<(message: FromWorker) => void>();
/** Null once it has failed to load. Such a worker never answers, so the next message starts another. */
let worker: Worker | null = start();

function tell(message: FromWorker): void {
  for (const listener of listeners) listener(message);
}

function start(): Worker {
  const started = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<FromWorker>): void => tell(data);
  started.onerror = ({ message }: ErrorEvent): void => {
    if (!message) worker = null;
    tell({ type: 'failed', cause: message ?? 'The simulation could not be loaded.' });
  };
  return started;
}

export function send(message: ToWorker, transfer: Transferable[] = []): void {
  worker ??= start();
  worker.postMessage(message, transfer);
}

/** Returns a function that stops listening. */
export function listen(listener: (message: FromWorker) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
