// Joining a friend room by its code, typed or pasted (F1).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, readCode } from '../../../online/protocol/lobby-codes.ts';
import { Button } from '../kit/button.tsx';
import { Field } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { joinRoom, wakeSound } from './actions.ts';
import { NameField } from './name-field.tsx';
import { $lobby, $obstacle, $typingCode } from './stores.ts';
import { OBSTACLES, REFUSALS } from './wording.ts';

export const NOT_A_CODE = `A room code has ${CODE_LENGTH} letters and digits, such as K7M4XQ. Check it, or ask for the link.`;

export function JoinDialog(): VNode {
  const { refusal } = useStore($lobby);
  const obstacle = useStore($obstacle);
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState<string | null>(null);
  const onClose = (): void => $typingCode.set(false);

  function join(event: Event): void {
    event.preventDefault();
    setTried(typed);
    const code = readCode(typed);
    if (!code) return;
    wakeSound();
    joinRoom(code, 'typing');
  }

  function problem(): string {
    if (obstacle) return OBSTACLES[obstacle].text;
    if (tried !== typed) return '';
    if (!readCode(typed)) return NOT_A_CODE;
    return refusal ? REFUSALS[refusal.why] : '';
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
