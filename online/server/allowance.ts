// How many messages one connection may send (G2).

const BURST_MESSAGES = 240;
const REFILL_PER_MS = 90 / 1000;

export class Allowance {
  private left = BURST_MESSAGES;

  constructor(private lastMs: number) {}

  /** Whether a message that arrives now is within the allowance. */
  spend(nowMs: number): boolean {
    this.left = Math.min(BURST_MESSAGES, this.left + (nowMs - this.lastMs) * REFILL_PER_MS);
    this.lastMs = nowMs;
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
