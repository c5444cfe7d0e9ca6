// The host's clock, and the waits that tests shorten.

/** Every race's batches fall due on multiples of this, so that the host wakes seldom and then just in time. */
export const BEAT_MS = 10;

export interface Timings {
  /** Milliseconds on any steady clock. A faster clock makes faster races. */
  now(): number;
  /** Calls `beat` just after each multiple of `ms`, until the returned function is called. */
  every(ms: number, beat: () => void): () => void;
  /** The least and most that the loading screen lasts (N10). */
  shortestLoadMs: number;
  longestLoadMs: number;
}

export const TIMINGS: Timings = {
  now: (): number => performance.now(),
  every(ms: number, beat: () => void): () => void {
    let timer = setTimeout(wake);
    function wake(): void {
      timer = setTimeout(wake, Math.ceil(ms - (performance.now() % ms)));
      // Node runs timers before it reads sockets. After a hiccup, the inputs that have been waiting must come first.
      setImmediate(beat);
    }
    return () => clearTimeout(timer);
  },
  shortestLoadMs: 2000,
  longestLoadMs: 20_000,
};
