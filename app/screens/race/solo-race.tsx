// An offline race from the loading screen to the result. What differs between kinds of ride is in outing.ts.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GO_TICK } from '../../../sim/clock.ts';
import { $device } from '../../controls/device.ts';
import { $tilt } from '../../controls/tilt.ts';
import { Brace } from '../../dash/brace.tsx';
import { send } from '../../race/link.ts';
import { $ridePaused, pauseRide } from '../../race/pause.ts';
import { $pictureLost } from '../../race/picture.ts';
import type { Ride } from '../../race/ride.ts';
import { forgetPausedRace } from '../../save/paused-race.ts';
import { Button } from '../kit/button.tsx';
import { RivalCorner, useRestartKey } from '../replays/rival-corner.tsx';
import { Souvenirs } from '../replays/souvenirs.tsx';
import { back, go } from '../route.ts';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { LoadingScreen, remarksOf } from './loading-screen.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { RaceView } from './race-view.tsx';
import { ResultScreen } from './result-screen.tsx';
import { SoloRun } from './solo-run.ts';
import { SteeringOffer, useUndecided } from './steering-offer.tsx';

function SoloResult({ run }: { run: SoloRun }): VNode | null {
  const { result } = useStore(run.$state);
  if (!result) return null;
  const { outing, race } = run;
  const frame = run.feed.frameAt(Number.POSITIVE_INFINITY);
  const actions = (
    <>
      {outing.sequels(result.verdict).map(({ label, ride }, index) => (
        <Button key={label} tone={index ? 'plain' : 'hot'} onClick={() => go({ screen: 'race', ride: ride() })}>
          {label}
        </Button>
      ))}
      {outing.resultActions?.(result.verdict)}
      <Souvenirs setup={race.setup} seconds={result.verdict.seconds} replay={run.replay} />
      <Button data-back onClick={back}>
        Menu
      </Button>
    </>
  );
  return (
    <ResultScreen
      cast={race}
      rider={0}
      frame={frame}
      {...result}
      heading={outing.heading?.(result.verdict)}
      actions={actions}
    >
      {outing.resultLines?.(result.verdict)}
    </ResultScreen>
  );
}

export function SoloRace({ ride, inputs }: { ride: Ride; inputs?: Uint16Array }): VNode {
  const [run, setRun] = useState(() => new SoloRun(ride, inputs));
  const [restarted, setRestarted] = useState(false);
  const [tuning, setTuning] = useState(false);
  const [bracing, setBracing] = useState(false);
  useStore(run.$state);
  const { share, ready, settled, result, failure } = run.$state.get();
  const { outing } = run;
  const remarks = useMemo(() => remarksOf(run.race), [run]);
  const lost = useStore($pictureLost);
  const touching = useStore($device) === 'touch';
  const undecided = useUndecided() && !settled;
  const paused = useStore($ridePaused) && !settled;
  // An iPhone's question about the sensor lies over the page, and the count must not run on beneath it.
  const asking = useStore($tilt) === 'asking';
  const running = ready && !paused && !undecided && !asking && !failure && !result;

  useLayoutEffect(() => {
    // Nobody should be dropped back onto a bike at full speed unready.
    $ridePaused.set(run.inputs !== undefined || document.hidden || $pictureLost.get());
    return run.open();
  }, [run]);
  useLayoutEffect(() => {
    if (ready) send({ type: running && !bracing ? 'resume' : 'pause' });
  }, [run, ready, running, bracing]);

  function restart(again: Ride): void {
    forgetPausedRace(run.ride);
    setRestarted(true);
    setBracing(false);
    setRun(new SoloRun(again));
  }

  const again = outing.restart;
  const onRestart = again && ((): void => restart(again()));
  const restartNow = outing.instantRestart && ready ? onRestart : undefined;
  useRestartKey(restartNow);

  function onMenu(): void {
    // A race must not be resumed blind.
    if (lost) return;
    if (tuning) setTuning(false);
    else if (undecided) back();
    else if (paused) resume();
    else pauseRide();
  }

  function resume(): void {
    setBracing(touching && (run.inputs?.length ?? 0) > GO_TICK);
    $ridePaused.set(false);
  }

  function screen(): VNode | null {
    // A restart is too quick for a loading screen to be more than a flash.
    if (failure || (!ready && !restarted)) {
      const onRetry = (): void => setRun(new SoloRun(run.ride, run.inputs));
      return <LoadingScreen setup={run.ride.setup} {...{ share, remarks, failure, onRetry }} onCancel={back} />;
    }
    if (result) return <SoloResult run={run} />;
    if (lost || !ready) return null;
    if (undecided) return <SteeringOffer />;
    if (!paused) return bracing ? <Brace onDone={() => setBracing(false)} /> : null;
    if (tuning) return <SettingsScreen onBack={onMenu} />;
    return (
      <PauseMenu
        setup={run.ride.setup}
        remarks={remarks}
        leaveWarning={outing.leaveWarning}
        onResume={onMenu}
        onRestart={onRestart}
        onSettings={() => setTuning(true)}
        onLeave={() => send({ type: 'quit' })}
      />
    );
  }

  return (
    <RaceView
      feed={run.feed}
      rider={0}
      riding
      paused={!running}
      covered={(!ready && !restarted) || result !== null || failure !== null}
      ghost={outing.ghost}
      onProgress={(loaded) => run.$state.setKey('share', loaded)}
      onReady={() => run.$state.setKey('ready', true)}
      onFailure={(cause) => run.fail(cause)}
      onMenu={onMenu}
      onInterrupt={pauseRide}
    >
      {ready && !result && (outing.corner || restartNow) && (
        <RivalCorner onRestart={restartNow}>{outing.corner}</RivalCorner>
      )}
      {screen()}
    </RaceView>
  );
}
