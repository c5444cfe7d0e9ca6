// Joins the player's hands to the worker for as long as they are riding.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { $device } from '../../controls/device.ts';
import { rideByPad, watchPads } from '../../controls/gamepad.ts';
import { Hands } from '../../controls/hands.ts';
import { listenToKeys } from '../../controls/keys.ts';
import { $tilt, listenToTilt, TILT_TROUBLE } from '../../controls/tilt.ts';
import { TouchControls } from '../../controls/touch-controls.tsx';
import { vibrateFor } from '../../controls/vibration.ts';
import { Coach } from '../../dash/coach.tsx';
import { send } from '../../race/link.ts';
import { useEachFrame } from '../../race/moment.ts';
import { fillScreen, holdRotation } from '../../race/screen-hold.ts';
import { $settings } from '../../save/settings.ts';
import { toast } from '../kit/toasts.tsx';

export function Handlebars({ resting }: { resting: boolean }): VNode {
  const settings = useStore($settings);
  const device = useStore($device);
  const tilt = useStore($tilt);
  const wantsTilt = settings.steering === 'tilt' && device === 'touch';
  const tilting = wantsTilt && tilt === 'on';
  const autoThrottle = settings.autoThrottle ?? wantsTilt;
  const [hands] = useState(() => new Hands((controls) => send({ type: 'controls', controls })));
  const rests = useRef(resting);
  rests.current = resting;

  useLayoutEffect(() => hands.arrange({ resting, autoThrottle }), [hands, resting, autoThrottle]);
  useLayoutEffect(() => {
    const unlisten = listenToKeys(hands, () => rests.current);
    const letGo = (): void => hands.releaseAll();
    addEventListener('blur', letGo);
    const unwatch = watchPads((plugged) => rideByPad(hands, plugged));
    return (): void => {
      unwatch();
      removeEventListener('blur', letGo);
      unlisten();
      hands.arrange({ resting: true, autoThrottle: false });
    };
  }, [hands]);
  useLayoutEffect(() => {
    if (!wantsTilt) return;
    const unlisten = listenToTilt((lock) => hands.steer('tilt', lock));
    return (): void => {
      unlisten();
      hands.steer('tilt', 0);
    };
  }, [hands, wantsTilt]);
  const fills = device === 'touch' && settings.fullScreen && !resting;
  useEffect(() => (fills ? fillScreen() : undefined), [fills]);
  useEffect(() => (tilting && !resting ? holdRotation() : undefined), [tilting, resting]);
  useEffect(() => {
    const trouble = wantsTilt && TILT_TROUBLE[tilt];
    if (trouble) toast(`${trouble} Steer with your thumb.`);
  }, [wantsTilt, tilt]);
  useEachFrame(({ frame, rider, events }): void => {
    hands.swinging = frame.riders[rider].attack.kind !== 'none';
    hands.update();
    if (settings.vibration) vibrateFor(events, rider, device);
  });

  return (
    <>
      <Coach hands={hands} way={tilting ? 'tilt' : device} autoThrottle={autoThrottle} />
      {device === 'touch' && !resting && <TouchControls {...{ hands, tilting, autoThrottle }} />}
    </>
  );
}
