// Any race on screen, ridden, watched or replayed: the picture, the dash, the count, the controls and the sound.
// There is one canvas, so mount one of these at a time.

import './race.css';
import { useStore } from '@nanostores/preact';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RaceEvent } from '../../../sim/events.ts';
import type { Frame, RiderView } from '../../../sim/frame.ts';
import { $device } from '../../controls/device.ts';
import { listenForShortcuts } from '../../controls/shortcuts.ts';
import { Callouts } from '../../dash/callouts.tsx';
import { Count } from '../../dash/count.tsx';
import { Dash } from '../../dash/dash.tsx';
import type { Feed } from '../../race/feed.ts';
import { type Direction, type FrameLoop, startFrameLoop } from '../../race/frame-loop.ts';
import { type Onlooker, Onlookers } from '../../race/moment.ts';
import { $pictureLost, canvas, openStage } from '../../race/picture.ts';
import { stayAwake } from '../../race/wake-lock.ts';
import { $settings } from '../../save/settings.ts';
import type { Shot } from '../../scene/shot.ts';
import { loadSound, pauseSound, setVolumes, stopSound, unlockSound } from '../../sound/sound.ts';
import { guardBack } from '../route.ts';
import { CornerButtons } from './corner-buttons.tsx';
import { Handlebars } from './handlebars.tsx';
import { LostPicture } from './lost-picture.tsx';

export interface RaceViewProps {
  /** A new feed loads a new race. */
  feed: Feed;
  /** Whom the camera, the dash and the sound follow. */
  rider: number;
  /** The player's controls go to the worker. */
  riding?: boolean;
  camera?: Shot['camera'];
  ghost?: (tick: number) => RiderView | null;
  /** The picture and the sound are held, and the controls rest. */
  paused?: boolean;
  /** Changes with each seek, which draws even a held picture again. */
  take?: number;
  /** Another screen lies over the race: nothing is drawn or heard. */
  covered?: boolean;
  /** The picture alone, filling its parent. */
  bare?: boolean;
  /** Called before each frame is drawn. */
  onFrame?: (frame: Frame, events: readonly RaceEvent[]) => void;
  onProgress?: (share: number) => void;
  /** Everything is loaded, and the feed's first frame has been drawn. */
  onReady?: () => void;
  onFailure?: (cause: string) => void;
  /** Esc, the corner button, a gamepad's Start or the browser's Back. */
  onMenu?: () => void;
  /** The player can no longer see the race: the page is hidden or leaves full screen, or the graphics are lost. */
  onInterrupt?: () => void;
  children?: ComponentChildren;
}

type Latest = { current: RaceViewProps & Direction };

/** Loads the feed's race onto the stage and runs the frame loop. Returns what asks for a fresh picture. */
function usePicture(feed: Feed, latest: Latest, onlookers: Set<Onlooker>): () => void {
  const loop = useRef<FrameLoop | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    function onFailure(error: unknown): void {
      if (wanted) latest.current.onFailure?.(error instanceof Error ? error.message : String(error));
    }
    async function load(): Promise<void> {
      // Lets a loading screen be painted before the heavy work.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (!wanted) return;
      if (!latest.current.bare) unlockSound();
      const stage = openStage();
      await stage.load(feed.cast, (share) => wanted && latest.current.onProgress?.(share));
      if (!wanted) return;
      const onFirstFrame = (): void => latest.current.onReady?.();
      const direction = (): Direction => latest.current;
      loop.current = startFrameLoop({ stage, feed, direction, onlookers, onFirstFrame, onFailure });
    }
    load().catch(onFailure);
    return (): void => {
      wanted = false;
      loop.current?.stop();
    };
  }, [feed, latest, onlookers]);
  return (): void => loop.current?.redraw();
}

function useSound(feed: Feed, heard: boolean, paused: boolean): void {
  const { musicMuted, musicVolume, effectsVolume } = useStore($settings);
  useEffect(
    () => setVolumes({ music: musicMuted ? 0 : musicVolume, effects: effectsVolume }),
    [musicMuted, musicVolume, effectsVolume],
  );
  useLayoutEffect(() => {
    if (!heard) return;
    loadSound(feed.cast);
    return stopSound;
  }, [feed, heard]);
  useLayoutEffect(() => {
    if (heard) pauseSound(paused);
  }, [feed, heard, paused]);
}

function useInterruptions(latest: Latest): void {
  useLayoutEffect(() => {
    const whenHidden = (): void => void (document.hidden && latest.current.onInterrupt?.());
    // Android's Back leaves a full screen without telling the page's history.
    const whenShrunk = (): void => void (document.fullscreenElement || latest.current.onInterrupt?.());
    document.addEventListener('visibilitychange', whenHidden);
    document.addEventListener('fullscreenchange', whenShrunk);
    const unlisten = $pictureLost.listen((lost) => lost && latest.current.onInterrupt?.());
    return (): void => {
      document.removeEventListener('visibilitychange', whenHidden);
      document.removeEventListener('fullscreenchange', whenShrunk);
      unlisten();
    };
  }, [latest]);
}

function useMenu(latest: Latest, open: boolean): void {
  useLayoutEffect(() => {
    if (!open) return;
    const onMenu = (): void => latest.current.onMenu?.();
    const releases = [listenForShortcuts(onMenu), guardBack(onMenu)];
    return (): void => {
      for (const release of releases) release();
    };
  }, [latest, open]);
}

export function RaceView(props: RaceViewProps): VNode {
  const { feed, riding = false, paused = false, covered = false, bare = false, camera = 'chase' } = props;
  const settings = useStore($settings);
  const lost = useStore($pictureLost);
  const thumbs = useStore($device) === 'touch' && riding;
  const live = !covered && !bare;
  const dash = settings.dashShown && !bare && camera === 'chase';
  const directed = { ...props, camera, dash, held: paused || covered, silent: bare };
  const latest = useRef(directed);
  latest.current = directed;
  const [onlookers] = useState(() => new Set<Onlooker>());
  const frame = useRef<HTMLDivElement>(null);

  const redraw = usePicture(feed, latest, onlookers);
  useLayoutEffect(() => {
    const sized = new ResizeObserver(redraw);
    frame.current?.prepend(canvas);
    sized.observe(canvas);
    return (): void => sized.disconnect();
  }, []);
  useLayoutEffect(redraw, [lost, settings, live, props.rider, camera]);
  useSound(feed, live, paused);
  useInterruptions(latest);
  useMenu(latest, live && props.onMenu !== undefined);
  useEffect(() => (bare || paused || covered ? undefined : stayAwake()), [bare, paused, covered]);
  // What remembers a moment of one race must not carry it into the next. A key held through a restart stays held.
  const race = useMemo(() => ({}), [feed]);

  const hand = settings.leftHanded ? 'left-handed' : '';
  return (
    <div class={`race ${bare ? 'bare' : ''} ${thumbs ? 'thumbs' : ''} ${hand} ${settings.controlSize}-controls`}>
      <section class="race-picture" ref={frame} aria-label="The road ahead" />
      <Onlookers.Provider value={onlookers}>
        {live && (
          <section class="race-instruments" aria-label="Race" inert={paused}>
            <Fragment key={race}>
              <Count />
              {dash && <Dash units={settings.units} />}
              <Callouts riding={riding} />
            </Fragment>
            {riding && <Handlebars resting={paused} />}
            <CornerButtons onMenu={props.onMenu} />
          </section>
        )}
        {props.children}
      </Onlookers.Provider>
      {lost && !bare && <LostPicture />}
    </div>
  );
}
