// The page's end of the line to the one worker.

import type { FromWorker, ToWorker } from '../worker/messages.ts';

const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
const listeners = new Set<(message: FromWorker) => void>();
let failure: FromWorker | undefined;

worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
  for (const listener of listeners) listener(data);
};
worker.onerror = (error: ErrorEvent): void => {
  const failed: FromWorker = { type: 'failed', cause: error.message ?? 'The simulation could not be loaded.' };
  // A worker that never loaded will never answer, so later listeners must hear of it too.
  if (!error.message) failure = failed;
  for (const listener of listeners) listener(failed);
};

export function send(message: ToWorker, transfer: Transferable[] = []): void {
  worker.postMessage(message, transfer);
}

/** Returns a function that stops listening. */
export function listen(listener: (message: FromWorker) => void): () => void {
  listeners.add(listener);
  if (failure) listener(failure);
  return () => listeners.delete(listener);
}
