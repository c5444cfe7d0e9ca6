// How one tab tells the others that it is busy. The browser lets go of a Web Lock when its tab closes or is killed.
// Over plain http there are no locks, and every tab behaves as if it were alone.

/** Shares the lock until the returned function is called. */
export function shareLock(name: string): () => void {
  let unlock = (): void => {};
  const unlocked = new Promise<void>((resolve) => {
    unlock = resolve;
  });
  navigator.locks?.request(name, { mode: 'shared' }, () => unlocked).catch(() => {});
  return unlock;
}

/** Calls `free` as soon as no tab shares the lock. Returns a function that stops waiting. */
export function whenUnlocked(name: string, free: () => void): () => void {
  const waiting = new AbortController();
  const turn = navigator.locks?.request(name, { signal: waiting.signal }, () => {}) ?? Promise.resolve();
  // A browser that refuses storage refuses locks too.
  turn.catch(() => {}).then(() => waiting.signal.aborted || free());
  return () => waiting.abort();
}
