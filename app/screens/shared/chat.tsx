// The top right of a shared race: the ping, the Say button and its eight lines, and what has been said (N7, N14).

import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CHAT_LINES } from '../../../online/protocol/race-news.ts';
import type { Cast } from '../../../sim/cast.ts';
import { actionOf } from '../../controls/bindings.ts';
import { $settings } from '../../save/settings.ts';
import { Helmet } from '../kit/helmet.tsx';
import { pressed } from '../kit/pressed.ts';
import { Ping } from './ping.tsx';
import type { SharedRun } from './shared-run.ts';

function Say({ run }: { run: SharedRun }): VNode {
  const [open, setOpen] = useState(false);
  function say(line: number): void {
    run.say(line);
    setOpen(false);
  }
  useLayoutEffect(() => {
    function down(event: KeyboardEvent): void {
      const [, digit] = /^(?:Digit|Numpad|F)([1-8])$/.exec(event.code) ?? [];
      if (!digit || event.ctrlKey || event.metaKey || event.altKey || actionOf($settings.get().keys, event.code))
        return;
      event.preventDefault();
      if (!event.repeat) say(Number(digit) - 1);
    }
    document.addEventListener('keydown', down);
    return (): void => document.removeEventListener('keydown', down);
  }, [run]);
  return (
    <>
      <button type="button" class="say" aria-expanded={open} {...pressed(() => setOpen(!open))}>
        Say
      </button>
      {open && (
        <div class="say-lines">
          {CHAT_LINES.map((text, line) => (
            <button key={text} type="button" {...pressed(() => say(line))}>
              <kbd>{line + 1}</kbd> {text}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function Chat({ run, cast, pingMs }: { run: SharedRun; cast: Cast; pingMs: number | null }): VNode {
  const lines = useStore(run.chatter.$lines);
  return (
    <div class="chat">
      <div class="chat-head">
        <Ping ms={pingMs} />
        {run.you !== null && <Say run={run} />}
      </div>
      <div class="chat-lines" role="log" aria-label="Chat">
        {lines.map(({ id, person, text, spoken }) => (
          <p key={id} class={spoken ? 'spoken' : ''}>
            <Helmet leathers={cast.entrants[person].leathers} />
            <bdi>{cast.entrants[person].name}</bdi> <span>{text}</span>
          </p>
        ))}
      </div>
    </div>
  );
}
