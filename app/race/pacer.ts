// Caps the frame rate by skipping whole display frames, so that those drawn stay evenly spaced.

/** A phone at 120 Hz draws every other frame and stays cool; one at 90 Hz still draws them all. */
const PHONE_GAP_MS = 10;
/** Lets 165 Hz through, and halves 240. */
const DESKTOP_GAP_MS = 5.5;

export class FramePacer {
  private lastMs: number | null = null;

  constructor(private readonly phone: boolean) {}

  /** The seconds since the last frame drawn, or null if this one comes too soon. */
  admit(timeMs: number): number | null {
    const gapMs = timeMs - (this.lastMs ?? timeMs);
    if (this.lastMs !== null && gapMs < (this.phone ? PHONE_GAP_MS : DESKTOP_GAP_MS)) return null;
    this.lastMs = timeMs;
    return gapMs / 1000;
  }

  /** Time spent paused is not time between frames. */
  hold(): void {
    this.lastMs = null;
  }
}
