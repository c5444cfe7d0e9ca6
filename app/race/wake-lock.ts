// Keeps the screen lit: a rider who steers by tilt may not touch it for a minute.

/** The browser drops the lock whenever the page is hidden, and Safari grants the first only just after a tap. */
const CHANCES = ['visibilitychange', 'pointerup'];

/** Holds until the returned function is called. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  function take(): void {
    lock = lock.then((held) => {
      if (document.hidden || (held && !held.released)) return held;
      // It is missing over plain http, and refused on a low battery. The race goes on either way.
      return navigator.wakeLock?.request('screen').catch(() => undefined);
    });
  }
  take();
  for (const chance of CHANCES) document.addEventListener(chance, take);
  return (): void => {
    for (const chance of CHANCES) document.removeEventListener(chance, take);
    lock.then((held) => held?.release());
  };
}
