// The online half of the home screen: the two pools with how many people are about, friend rooms and Live (S8).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { POOLS, type Pool } from '../../../online/protocol/lobby.ts';
import { Button } from '../kit/button.tsx';
import { counted } from '../kit/wording.ts';
import { go } from '../route.ts';
import { type Course, firstPlan, queue, wakeSound } from './actions.ts';
import { JoinDialog } from './join-dialog.tsx';
import { Remedy } from './obstacle.tsx';
import { $lobby, $obstacle, $typingCode, ask } from './stores.ts';
import { MODES, OBSTACLES } from './wording.ts';
import './online.css';

const STATUS_ID = 'online-status';

function PoolButton({ pool, course }: { pool: Pool; course: Course }): VNode {
  const { crowd, vote } = useStore($lobby);
  const obstacle = useStore($obstacle);
  const isQueued = vote?.pool === pool;
  return (
    <Button
      class="pool"
      aria-pressed={isQueued}
      aria-describedby={obstacle ? STATUS_ID : undefined}
      disabled={obstacle !== null}
      onClick={() => (isQueued ? ask({ type: 'unqueue' }) : queue(pool, course))}
    >
      {MODES[pool]}
      {crowd && !obstacle && (
        <small>
          <span>{crowd.queued[pool]} waiting</span> <span>{crowd.racing[pool]} racing</span>
        </small>
      )}
    </Button>
  );
}

export function OnlinePanel(course: Course): VNode {
  const { crowd } = useStore($lobby);
  const obstacle = useStore($obstacle);
  const isJoining = useStore($typingCode);
  const blocked = { disabled: obstacle !== null, 'aria-describedby': obstacle ? STATUS_ID : undefined };

  function host(): void {
    wakeSound();
    ask({ type: 'host', plan: firstPlan(course) });
  }

  return (
    <div class="online-panel">
      <div class="online-status">
        <p id={STATUS_ID} class={obstacle ? `lamp ${obstacle}` : 'lamp on'} role={obstacle ? 'status' : undefined}>
          {obstacle ? OBSTACLES[obstacle].text : `${counted(Math.max(1, crowd?.online ?? 0), 'rider')} online`}
        </p>
        {obstacle && <Remedy obstacle={obstacle} />}
      </div>
      <div class="online-buttons">
        {POOLS.map((pool) => (
          <PoolButton key={pool} pool={pool} course={course} />
        ))}
      </div>
      <div class="online-buttons">
        <Button {...blocked} onClick={host}>
          Friend room
        </Button>
        <Button {...blocked} onClick={() => $typingCode.set(true)}>
          Join by code
        </Button>
        <Button {...blocked} onClick={() => go({ screen: 'live' })}>
          Live
        </Button>
      </div>
      {isJoining && <JoinDialog />}
    </div>
  );
}
