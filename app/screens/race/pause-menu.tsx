// The pause menu (H8), with a reminder of the controls and of what the other riders said.
// It is not a modal dialog, so that Match Found always opens above it.

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shopBike } from '../../../sim/career/bikes.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import type { Setup } from '../../../sim/setup.ts';
import { ACTION_NAMES, ACTIONS } from '../../controls/bindings.ts';
import { $device } from '../../controls/device.ts';
import { PAD_LABELS } from '../../controls/gamepad.ts';
import { $tilt, recentreTilt } from '../../controls/tilt.ts';
import { $settings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { RaceStickers, type Remark, Remarks } from './loading-screen.tsx';

function Legend({ nitro }: { nitro: boolean }): VNode | null {
  const { keys } = useStore($settings);
  const device = useStore($device);
  if (device === 'touch') return null;
  return (
    <ul class="legend">
      {ACTIONS.filter((action) => nitro || action !== 'nitro').map((action) => (
        <li key={action}>
          <kbd>{device === 'pad' ? PAD_LABELS[action] : keys[action].label}</kbd> {ACTION_NAMES[action]}
        </li>
      ))}
    </ul>
  );
}

interface PauseMenuProps {
  setup: Setup;
  remarks: readonly Remark[];
  leaveWarning?: string;
  onResume: () => void;
  onRestart?: () => void;
  onSettings: () => void;
  onLeave: () => void;
}

export function PauseMenu({ setup, remarks, leaveWarning, ...on }: PauseMenuProps): VNode {
  const menu = useRef<HTMLElement>(null);
  const { steering } = useStore($settings);
  const tilting = useStore($tilt) === 'on' && steering === 'tilt';
  const [asking, setAsking] = useState(false);
  const stay = (): void => setAsking(false);
  const answers = [
    <Button key="stay" tone="hot" onClick={stay}>
      Stay in
    </Button>,
    <Button key="leave" onClick={on.onLeave}>
      Leave anyway
    </Button>,
  ];
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <main ref={menu} class="race-veil pause" data-menu>
      <Card tone="dark">
        <header>
          <h1 class="title">Paused</h1>
          <b>{ROADS[setup.road].name}</b>
          <RaceStickers setup={setup} />
        </header>
        <Button tone="hot" big data-back onClick={on.onResume}>
          Resume
        </Button>
        <div class="row">
          {on.onRestart && <Button onClick={on.onRestart}>Restart</Button>}
          <Button onClick={on.onSettings}>Settings</Button>
          <Button onClick={leaveWarning ? () => setAsking(true) : on.onLeave}>Leave</Button>
          {tilting && <Button onClick={recentreTilt}>Recentre tilt</Button>}
        </div>
        <Legend nitro={setup.career !== undefined && shopBike(setup.career.bike).nitro} />
      </Card>
      <Remarks remarks={remarks} />
      {asking && (
        <Dialog title="Leave the race?" onClose={stay} actions={answers}>
          <p>{leaveWarning}</p>
        </Dialog>
      )}
    </main>
  );
}
