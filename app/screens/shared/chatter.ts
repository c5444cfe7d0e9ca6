// The lines at the top right: what people say, and word of who is wrecked, busted or gone (N7).

import { atom } from 'nanostores';
import { CHAT_LINES } from '../../../online/protocol/race-news.ts';
import type { RaceStatus } from '../../../online/protocol/race-status.ts';
import type { Outcome } from '../../../sim/frame.ts';

const SHOWN_LINES = 4;
const SHOWN_MS = 8000;
/** A shorter silence is a hiccup, and not worth a line. */
const DROPPED_MS = 3000;
const REPORTS: Partial<Record<Outcome, string>> = { wrecked: 'is wrecked', busted: 'is busted', left: 'has left' };

export interface Line {
  id: number;
  person: number;
  text: string;
  /** Said by the person, rather than about them. */
  spoken: boolean;
}

export class Chatter {
  readonly $lines = atom<Line[]>([]);
  private lines = 0;
  private readonly dropping = new Map<number, ReturnType<typeof setTimeout>>();

  hear(person: number, line: number): void {
    this.add(person, CHAT_LINES[line], true);
  }

  follow(before: RaceStatus, status: RaceStatus): void {
    for (const { rider, kind, outcome } of status.standings) {
      if (kind !== 'person') continue;
      const report = REPORTS[outcome];
      const wasRacing = before.standings.some((line) => line.rider === rider && line.outcome === 'racing');
      if (report && wasRacing) this.add(rider, report, false);
      if (!status.away[rider] || outcome !== 'racing' || rider === status.welcome?.you) {
        clearTimeout(this.dropping.get(rider));
        this.dropping.delete(rider);
      } else if (!this.dropping.has(rider)) {
        const timer = setTimeout(() => this.add(rider, 'has dropped out', false), DROPPED_MS);
        this.dropping.set(rider, timer);
      }
    }
  }

  close(): void {
    for (const timer of this.dropping.values()) clearTimeout(timer);
  }

  private add(person: number, text: string, spoken: boolean): void {
    const line = { id: this.lines++, person, text, spoken };
    this.$lines.set([...this.$lines.get(), line].slice(-SHOWN_LINES));
    setTimeout(() => this.$lines.set(this.$lines.get().filter((shown) => shown !== line)), SHOWN_MS);
  }
}
