// A shared race cannot be paused, so Esc only asks. The road stays in view, and the bike still answers (H8).

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { $device } from '../../controls/device.ts';
import { Button } from '../kit/button.tsx';
import { pressed } from '../kit/pressed.ts';

export function LeaveQuestion({ onLeave, onStay }: { onLeave(): void; onStay(): void }): VNode {
  const question = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [stay, leave] = question.current?.querySelectorAll('button') ?? [];
    // A gamepad's confirming button is also used for riding.
    ($device.get() === 'keys' ? leave : stay).focus({ preventScroll: true });
  }, []);
  return (
    <div ref={question} class="card dark leave-question" role="alertdialog" aria-label="Leave the race?" data-menu>
      <h2>Leave the race?</h2>
      <div class="row">
        <Button tone="yellow" data-back {...pressed(onStay)}>
          Keep racing
        </Button>
        <Button {...pressed(onLeave)}>Leave</Button>
      </div>
    </div>
  );
}
