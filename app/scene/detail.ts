// Chooses detail and resolution from the time between frames (H6).

export type Detail = 'low' | 'medium' | 'high';
export type DetailChoice = Detail | 'auto';

export interface Quality {
  detail: Detail;
  /** The most pixels that the canvas may have. */
  pixels: number;
}

/** From the lightest to the finest. */
const RUNGS: readonly Quality[] = [
  { detail: 'low', pixels: 260_000 },
  { detail: 'low', pixels: 520_000 },
  { detail: 'medium', pixels: 900_000 },
  { detail: 'medium', pixels: 1_400_000 },
  { detail: 'high', pixels: 2_100_000 },
  { detail: 'high', pixels: 3_700_000 },
];
const CHOSEN_RUNG: Record<Detail, number> = { low: 1, medium: 3, high: 5 };
const FIRST_RUNG = { software: 1, phone: 2, desktop: 4 } as const;
export type Device = keyof typeof FIRST_RUNG;

const WINDOW_S = 1;
/** Enough that the one long gap of a hidden tab is outvoted. */
const FEWEST_FRAMES = 4;
const SLOW_S = 1 / 50;
const SMOOTH_S = 1 / 57;
const CAPPED_S = 1 / 30;
const CAP_TOLERANCE = 0.08;
/** Rungs given up at a steady 30 Hz, with nothing gained, before it is taken for the display's own limit. */
const CAP_PROBE_RUNGS = 3;
const SMOOTH_WINDOWS_TO_RISE = 6;
const SMOOTH_WINDOWS_TO_FORGIVE = 180;

export class Governor {
  private choice: DetailChoice = 'auto';
  private rung: number;
  /** A rung that proved too slow is left alone for a long while, so that the picture does not hunt. */
  private ceiling = RUNGS.length - 1;
  private capped = false;
  private beforeProbe: { rung: number; ceiling: number } | null = null;
  private smoothWindows = 0;
  private windowS = 0;
  private readonly gaps: number[] = [];

  constructor(private readonly device: Device) {
    this.rung = FIRST_RUNG[device];
  }

  get quality(): Quality {
    return RUNGS[this.choice === 'auto' ? this.rung : CHOSEN_RUNG[this.choice]];
  }

  choose(choice: DetailChoice): void {
    this.choice = choice;
  }

  /** Takes the time since the last frame. */
  observe(elapsedS: number): void {
    if (this.choice !== 'auto' || elapsedS <= 0) return;
    this.gaps.push(elapsedS);
    this.windowS += elapsedS;
    if (this.windowS < WINDOW_S || this.gaps.length < FEWEST_FRAMES) return;
    // Two thirds up the order: one hitch changes nothing, and every other frame missed does.
    this.judge(this.gaps.sort((a, b) => a - b)[Math.floor((this.gaps.length * 2) / 3)]);
    this.gaps.length = 0;
    this.windowS = 0;
  }

  private judge(usualS: number): void {
    const atCap = Math.abs(usualS / CAPPED_S - 1) < CAP_TOLERANCE;
    if (usualS < SLOW_S) this.capped = false;
    if (!atCap) this.beforeProbe = null;
    this.smoothWindows = usualS < SMOOTH_S ? this.smoothWindows + 1 : 0;
    if (this.smoothWindows >= SMOOTH_WINDOWS_TO_FORGIVE) this.ceiling = RUNGS.length - 1;
    if (this.smoothWindows >= SMOOTH_WINDOWS_TO_RISE && this.rung < this.ceiling) {
      this.rung++;
      this.smoothWindows = 0;
    }
    if (usualS < SLOW_S || (atCap && this.capped)) return;
    if (atCap && this.device !== 'software') {
      this.beforeProbe ??= { rung: this.rung, ceiling: this.ceiling };
      if (this.rung === 0 || this.beforeProbe.rung - this.rung >= CAP_PROBE_RUNGS) {
        this.rung = this.beforeProbe.rung;
        this.ceiling = this.beforeProbe.ceiling;
        this.capped = true;
        return;
      }
    }
    this.rung = Math.max(0, this.rung - 1);
    this.ceiling = this.rung;
  }
}
