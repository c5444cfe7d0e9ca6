// Plays a replay (X1) from any rider, by the chase camera or from the roadside.

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Replay, readReplay } from '../../../online/protocol/replay/replay.ts';
import { GO_TICK, ticks } from '../../../sim/clock.ts';
import { ReplayFeed } from '../../race/replay-feed.ts';
import type { KeptReplay } from '../../save/kinds.ts';
import type { Shot } from '../../scene/shot.ts';
import { Button } from '../kit/button.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { Icon } from '../kit/icon.tsx';
import { Notice } from '../kit/notice.tsx';
import { Screen } from '../kit/screen.tsx';
import { LoadingScreen } from '../race/loading-screen.tsx';
import { RaceView } from '../race/race-view.tsx';
import { SeekBar } from './seek-bar.tsx';
import { StarButton } from './star-button.tsx';

/** In the order that the button goes round. */
const SPEEDS = [1, 2, 4, 0.25, 0.5];
const SPEED_WORDS: Record<number, string> = { 0.25: '¼', 0.5: '½' };
/** A jump to a knock-off lands this long before it. */
const RUN_UP_TICKS = ticks(2.5);

interface ViewerProps {
  kept: KeptReplay;
  onClose(): void;
}

function RiderPicker({ replay, rider, onPick }: { replay: Replay; rider: number; onPick(rider: number): void }): VNode {
  const { entrants } = replay.cast;
  const racers = entrants.flatMap(({ kind }, index) => (kind === 'cop' ? [] : index));
  const turn = (way: number): void => onPick(racers.at((racers.indexOf(rider) + way) % racers.length) ?? rider);
  return (
    <div class="rider-picker">
      <Button aria-label="Previous rider" disabled={racers.length < 2} onClick={() => turn(-1)}>
        <Icon name="back" />
      </Button>
      <p role="status" aria-label="Watching">
        <Helmet leathers={entrants[rider].leathers} />
        <bdi>{entrants[rider].name}</bdi>
      </p>
      <Button aria-label="Next rider" disabled={racers.length < 2} onClick={() => turn(1)}>
        <Icon name="back" />
      </Button>
    </div>
  );
}

function Playback({ replay, kept, onClose }: ViewerProps & { replay: Replay }): VNode {
  const { cast, footage, label } = replay;
  const [feed] = useState(() => new ReplayFeed(cast, footage));
  const [knockOffs] = useState(() => footage.events.filter(({ kind }) => kind === 'knock-off'));
  const [share, setShare] = useState(0);
  const [ready, setReady] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [playing, setPlaying] = useState(true);
  const [speed, setSpeed] = useState(1);
  const [rider, setRider] = useState(label.rider);
  const [camera, setCamera] = useState<Shot['camera']>('chase');
  const [seeks, setSeeks] = useState(0);
  const running = ready && playing && !failure;

  function seek(tick: number): void {
    feed.seek(tick);
    setSeeks(seeks + 1);
  }

  function toggle(): void {
    if (!playing && feed.ended) seek(0);
    setPlaying(!playing);
  }

  function nextKnockOff(): void {
    const { tick, actor, target } = knockOffs.find((next) => next.tick - RUN_UP_TICKS > feed.tick) ?? knockOffs[0];
    if (rider !== actor && rider !== target) setRider(cast.entrants[actor].kind === 'cop' ? target : actor);
    seek(tick - RUN_UP_TICKS);
  }

  // Most of the count is not worth watching.
  useLayoutEffect(() => feed.seek(GO_TICK - ticks(1)), [feed]);
  useLayoutEffect(() => feed.run(running ? speed : 0), [feed, running, speed]);
  useEffect(() => {
    function down({ code, target, repeat }: KeyboardEvent): void {
      if (code === 'Space' && !repeat && !(target instanceof HTMLButtonElement)) toggle();
    }
    addEventListener('keydown', down);
    return (): void => removeEventListener('keydown', down);
  });

  const covered = !ready || failure !== null;
  return (
    <div class="viewer">
      <RaceView
        {...{ feed, rider, camera, covered }}
        paused={!running}
        take={seeks}
        onFrame={() => feed.ended && setPlaying(false)}
        onProgress={setShare}
        onReady={() => setReady(true)}
        onFailure={setFailure}
        onMenu={onClose}
        onInterrupt={() => setPlaying(false)}
      >
        {covered ? (
          <LoadingScreen setup={cast.setup} {...{ share, failure }} onCancel={onClose} />
        ) : (
          <main class="transport" data-menu>
            <h1 class="visually-hidden">Replay</h1>
            <div class="transport-head">
              <Button data-back aria-label="Back" onClick={onClose}>
                <Icon name="close" />
              </Button>
              <RiderPicker {...{ replay, rider }} onPick={setRider} />
              <StarButton {...kept} />
            </div>
            <div class="transport-deck">
              <Button tone="hot" aria-label={playing ? 'Pause' : 'Play'} onClick={toggle}>
                <Icon name={playing ? 'pause' : 'play'} />
              </Button>
              <SeekBar {...{ footage, knockOffs, rider }} playhead={feed} onSeek={seek} />
              <Button
                aria-label="Next knock-off"
                title="Next knock-off"
                disabled={knockOffs.length === 0}
                onClick={nextKnockOff}
              >
                <Icon name="skip" />
                K.O.
              </Button>
              <Button
                class="pace"
                aria-label={`Playing at ${speed}×`}
                onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
              >
                {SPEED_WORDS[speed] ?? speed}×
              </Button>
              <Button
                class="lens"
                aria-label={`Camera: ${camera}`}
                onClick={() => setCamera(camera === 'chase' ? 'roadside' : 'chase')}
              >
                <Icon name="camera" />
                {camera}
              </Button>
            </div>
          </main>
        )}
      </RaceView>
    </div>
  );
}

export function Viewer({ kept, onClose }: ViewerProps): VNode {
  const [replay, setReplay] = useState<Replay | Error | null>(null);
  // A star changes the record, but never its reel.
  useLayoutEffect(() => void readReplay(kept.reel).then(setReplay, setReplay), []);
  if (replay && !(replay instanceof Error)) return <Playback {...{ replay, kept, onClose }} />;
  return (
    <Screen title="Replay" onBack={onClose}>
      <Notice kind={replay ? 'error' : 'loading'} title={replay ? 'That will not play' : 'Winding the tape'}>
        {replay?.message}
      </Notice>
    </Screen>
  );
}
