// The frame loop: takes a frame from the feed, and gives it to the stage, the sound and the onlookers.

import type { RaceEvent } from '../../sim/events.ts';
import type { Frame, RiderView } from '../../sim/frame.ts';
import type { Shot } from '../scene/shot.ts';
import type { Stage } from '../scene/stage.ts';
import { playFrame } from '../sound/sound.ts';
import type { Feed } from './feed.ts';
import type { Onlooker } from './moment.ts';
import { FramePacer } from './pacer.ts';

/** Read afresh for each frame. */
export interface Direction {
  rider: number;
  camera: Shot['camera'];
  dash: boolean;
  ghost?: (tick: number) => RiderView | null;
  /** Paused or covered: the last picture stays, and nothing is drawn. */
  held: boolean;
  silent: boolean;
  /** Changes with each seek. */
  take?: number;
  onFrame?: (frame: Frame, events: readonly RaceEvent[]) => void;
}

export interface FrameLoop {
  /** Draws once more even if held, as a resized or restored canvas needs. */
  redraw(): void;
  stop(): void;
}

interface LoopParts {
  stage: Stage;
  feed: Feed;
  direction: () => Direction;
  onlookers: ReadonlySet<Onlooker>;
  onFirstFrame: () => void;
  onFailure: (error: unknown) => void;
}

export function startFrameLoop({ stage, feed, direction, onlookers, onFirstFrame, onFailure }: LoopParts): FrameLoop {
  const pacer = new FramePacer(matchMedia('(pointer: coarse)').matches);
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let stale = true;
  let shown = false;
  /** A frame whose land has not come. It is kept to, so that dragging a replay's slider shows pictures on the way. */
  let awaited: Frame | null = null;
  let { take } = direction();
  let request = requestAnimationFrame(beat);

  /** A race begins with all its land. After a jump the close land will do, and the rest is drawn as it comes. */
  function show(frame: Frame, now: Direction, elapsedS: number): void {
    const { rider, camera, dash } = now;
    const land = stage.approach(frame.riders[rider].body.along);
    stale = land !== 'whole' || awaited !== null;
    awaited = land === 'whole' || (land === 'close' && shown) ? null : frame;
    if (awaited) return;
    const events = feed.takeEvents();
    const ghost = now.ghost?.(frame.tick) ?? null;
    now.onFrame?.(frame, events);
    stage.draw(frame, { rider, camera, dash, ghost, reducedMotion: calm.matches }, events, elapsedS);
    if (!now.held && !now.silent) playFrame(frame, rider, events);
    const moment = { cast: feed.cast, frame, rider, events, elapsedS };
    for (const look of onlookers) look(moment);
    if (!shown) onFirstFrame();
    shown = true;
  }

  function beat(timeMs: number): void {
    request = requestAnimationFrame(beat);
    const now = direction();
    if (now.take !== take) [take, stale] = [now.take, true];
    if (now.held) pacer.hold();
    const elapsedS = now.held ? 0 : pacer.admit(timeMs);
    if (elapsedS === null || (now.held && !stale)) return;
    const frame = awaited ?? feed.frameAt(timeMs);
    if (!frame) return;
    try {
      show(frame, now, elapsedS);
    } catch (error) {
      cancelAnimationFrame(request);
      onFailure(error);
    }
  }

  return {
    redraw(): void {
      stale = true;
    },
    stop: (): void => cancelAnimationFrame(request),
  };
}
