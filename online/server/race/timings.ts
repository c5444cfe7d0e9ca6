// The host's clock, and the waits that tests shorten.

export interface Timings {
  /** Milliseconds on any steady clock. A faster clock makes faster races. */
  now(): number;
  /** Calls `beat` about every `ms`, until the returned function is called. */
  every(ms: number, beat: () => void): () => void;
  /** The least and most that the loading screen lasts (N10). */
  shortestLoadMs: number;
  longestLoadMs: number;
}

export const TIMINGS: Timings = {
  now: (): number => performance.now(),
  every(ms: number, beat: () => void): () => void {
    // Node runs timers before it reads sockets. After a hiccup, the inputs that have been waiting must come first.
    const timer = setInterval(() => setImmediate(beat), ms);
    return () => clearInterval(timer);
  },
  shortestLoadMs: 2000,
  longestLoadMs: 20_000,
};
