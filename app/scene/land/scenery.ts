// Keeps the chunks around the camera on their shelves, and orders those that are missing or needed next.

import type { Detail } from '../detail.ts';
import type { Lot, Parcel } from './builder.ts';
import { CHUNK_M, slotOf } from './chunks.ts';
import { DRAWS, type DrawName, isFine, PLANS, RANGES, type Range, type Reach, slotsIn } from './plans.ts';
import { layShade } from './shade-map.ts';
import { Shelf } from './shelf.ts';

/** How much of the land in view has been built. What is `close` is enough to draw. */
export type Readiness = 'none' | 'close' | 'whole';

const CLOSE: Record<Range, Reach> = { far: { behind: 1, ahead: 5 }, near: { behind: 0, ahead: 1 } };

/** Nearest first, which also lets the depth test spare the pixels behind. */
function around(here: number, { behind, ahead }: Reach): number[] {
  const chunks = [];
  for (let chunk = here; chunk <= here + ahead; chunk++) chunks.push(chunk);
  for (let chunk = here - 1; chunk >= here - behind; chunk--) chunks.push(chunk);
  return chunks;
}

export class Scenery {
  readonly shelves = Object.fromEntries(
    Object.entries(DRAWS).map(([name, layers]) => [name, new Shelf(layers)]),
  ) as Record<DrawName, Shelf>;
  private readonly held: Record<Range, (Parcel | undefined)[]> = { far: [], near: [] };
  /** Done in order. While riding each frame does one, so that none is slow. */
  private chores: (() => void)[] = [];
  private here = Number.NaN;
  private detail: Detail | null = null;
  private readiness: Readiness = 'none';

  constructor(
    private readonly order: (lots: Lot[]) => void,
    private readonly onShade: () => void,
  ) {}

  /** For another road. */
  forget(): void {
    this.held.far = [];
    this.held.near = [];
    this.chores = [];
    this.here = Number.NaN;
  }

  receive(parcel: Parcel): void {
    this.chores.push(() => this.unpack(parcel));
  }

  /** Call it for each frame, and it follows the camera. */
  approach(along: number, detail: Detail): Readiness {
    const here = Math.floor(along / CHUNK_M);
    if (here !== this.here || detail !== this.detail) this.moveTo(here, detail);
    if (this.readiness !== 'whole' && this.chores.length > 0) this.catchUp();
    return this.readiness;
  }

  doChore(): void {
    this.chores.shift()?.();
  }

  private moveTo(here: number, detail: Detail): void {
    const ridden = here === this.here + 1 && detail === this.detail && this.readiness === 'whole';
    this.here = here;
    this.detail = detail;
    // The next chunk takes the slot of the last, which must first have been put out of sight.
    if (ridden && this.missing(RANGES).length === 0) {
      for (const shelf of Object.values(this.shelves)) this.chores.push(() => this.arrange(shelf));
    } else this.readiness = 'none';
    this.chores.push(() => this.order(this.wanted()));
  }

  private catchUp(): void {
    while (this.chores.length > 0) this.doChore();
    if (this.missing(CLOSE).length > 0) return;
    this.readiness = this.missing(RANGES).length > 0 ? 'close' : 'whole';
    for (const shelf of Object.values(this.shelves)) this.arrange(shelf);
  }

  private find(range: Range, chunk: number): Parcel | undefined {
    const parcel = this.held[range][slotOf(chunk, slotsIn(range))];
    return parcel?.chunk === chunk ? parcel : undefined;
  }

  private missing(reaches: Record<Range, Reach>, spare = 0): Lot[] {
    return (['far', 'near'] as const).flatMap((range) =>
      around(this.here, { behind: reaches[range].behind, ahead: reaches[range].ahead + spare })
        .filter((chunk) => !this.find(range, chunk))
        .map((chunk) => ({ range, chunk })),
    );
  }

  /** What a first picture needs comes first. A chunk's two lots go together, since one builds on the other. */
  private wanted(): Lot[] {
    const turn = ({ range, chunk }: Lot): number => {
      const ahead = chunk - this.here;
      const close = ahead >= -CLOSE[range].behind && ahead <= CLOSE[range].ahead;
      return Math.abs(ahead + 0.25) + (close ? 0 : slotsIn('far'));
    };
    return this.missing(RANGES, 1).sort((a, b) => turn(a) - turn(b));
  }

  private unpack(parcel: Parcel): void {
    const { range, chunk, pieces, shade } = parcel;
    const ahead = chunk - this.here;
    if (ahead < -RANGES[range].behind || ahead > RANGES[range].ahead + 1 || this.find(range, chunk)) return;
    this.held[range][slotOf(chunk, slotsIn(range))] = parcel;
    for (const shelf of Object.values(this.shelves)) {
      for (const layer of shelf.layers) if (pieces[layer]) shelf.stock(layer, chunk, pieces[layer].floats);
    }
    if (!shade) return;
    this.chores.push((): void => {
      layShade(chunk, shade);
      this.onShade();
    });
  }

  private arrange(shelf: Shelf): void {
    const lists = [];
    for (const layer of shelf.layers) {
      const plan = PLANS[layer];
      for (const chunk of around(this.here, plan.drawn)) {
        const piece = this.find(plan.range, chunk)?.pieces[layer];
        if (piece) lists.push(isFine(plan, chunk - this.here, this.detail as Detail) ? piece.fine : piece.coarse);
      }
    }
    shelf.show(lists);
  }
}
