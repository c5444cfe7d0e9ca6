// Joining a friend room by its code, typed or pasted (F1).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, readCode } from '../../../online/protocol/lobby-codes.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { wakeSound } from './actions.ts';
import { NameField } from './name-field.tsx';
import { $lobby, $obstacle, ask } from './stores.ts';
import { OBSTACLES, REFUSALS } from './wording.ts';

export const NOT_A_CODE = `A room code has ${CODE_LENGTH} letters and digits, and none that look alike, such as O and 0.`;

export function JoinDialog({ onClose }: { onClose(): void }): VNode {
  const { refusal } = useStore($lobby);
  const obstacle = useStore($obstacle);
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState<{ typed: string; refusalBefore: unknown } | null>(null);

  function join(event: Event): void {
    event.preventDefault();
    setTried({ typed, refusalBefore: refusal });
    const code = readCode(typed);
    if (!code) return;
    wakeSound();
    ask({ type: 'join', code, reopen: null });
  }

  function problem(): string {
    if (obstacle) return OBSTACLES[obstacle].text;
    if (tried?.typed !== typed) return '';
    if (!readCode(typed)) return NOT_A_CODE;
    return refusal && refusal !== tried.refusalBefore ? REFUSALS[refusal.why] : '';
  }

  return (
    <Dialog title="Join a friend" onClose={onClose}>
      <form class="stack join-form" onSubmit={join}>
        <Field label="Code or link" value={typed} onChange={setTyped} autocapitalize="characters" />
        <NameField />
        <p class="problem" role="alert">
          {problem()}
        </p>
        <div class="row dialog-actions">
          <Button type="submit" tone="hot" disabled={obstacle !== null}>
            Join
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}
