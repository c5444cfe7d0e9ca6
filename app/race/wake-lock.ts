// Keeps the screen lit: a rider who steers by tilt may not touch it for a minute.

/** Holds until the returned function is called. The browser drops the lock whenever the page is hidden. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function take(): void {
    // It is missing over plain http, and refused on a low battery. The race goes on either way.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }
  take();
  document.addEventListener('visibilitychange', take);
  return (): void => {
    document.removeEventListener('visibilitychange', take);
    lock?.then((held) => held?.release());
  };
}
