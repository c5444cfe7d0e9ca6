// Gives any action any key (R16).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ACTION_NAMES, ACTIONS, bindingOf, rebind, refusalOf } from '../../controls/bindings.ts';
import { learnKeyLabels } from '../../controls/keys.ts';
import { type Action, DEFAULT_SETTINGS } from '../../save/preferences.ts';
import { $settings, changeSettings } from '../../save/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';

const HINT = 'Arrows work too. Esc pauses, M mutes the music and F10 hides the dash.';

export function KeysCard(): VNode {
  const { keys } = useStore($settings);
  const [waiting, setWaiting] = useState<Action | null>(null);
  const [note, setNote] = useState(HINT);
  useEffect(learnKeyLabels, []);
  useLayoutEffect(() => {
    if (!waiting) return;
    const action = waiting;
    function take(event: KeyboardEvent): void {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      const refusal = refusalOf(event);
      if (refusal) {
        setNote(refusal);
        if (event.code === 'Escape') setWaiting(null);
        return;
      }
      const binding = bindingOf(event);
      const swapped = ACTIONS.find((other) => other !== action && keys[other].code === binding.code);
      const swap = swapped ? `, and ${ACTION_NAMES[swapped]} is ${keys[action].label}` : '';
      changeSettings({ keys: rebind(keys, action, binding) });
      setNote(`${ACTION_NAMES[action]} is ${binding.label}${swap}.`);
      setWaiting(null);
    }
    addEventListener('keydown', take, true);
    return (): void => removeEventListener('keydown', take, true);
  }, [waiting, keys]);

  function reset(): void {
    changeSettings({ keys: DEFAULT_SETTINGS.keys });
    learnKeyLabels();
    setNote(HINT);
  }

  return (
    <Card title="Keys">
      <div class="key-list">
        {ACTIONS.map((action) => (
          <Button
            key={action}
            aria-pressed={waiting === action}
            onClick={() => setWaiting(waiting === action ? null : action)}
            onBlur={() => waiting === action && setWaiting(null)}
          >
            {ACTION_NAMES[action]} <kbd>{waiting === action ? 'Press…' : keys[action].label}</kbd>
          </Button>
        ))}
      </div>
      <p class="soft" role="status">
        {note}
      </p>
      <Button tone="quiet" onClick={reset}>
        Reset keys
      </Button>
    </Card>
  );
}
