// Short messages that pass by themselves, over any screen.

import { useStore } from '@nanostores/preact';
import { atom } from 'nanostores';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Toast {
  text: string;
  tone: 'news' | 'error';
}

const SHOWN_MS = { news: 4000, error: 9000 };
const $toasts = atom<Toast[]>([]);
const $dialogs = atom<object[]>([]);

export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  const added = { text, tone };
  $toasts.set([...$toasts.get().filter((shown) => shown.text !== text), added]);
  setTimeout(() => $toasts.set($toasts.get().filter((shown) => shown !== added)), SHOWN_MS[tone]);
}

/** A modal dialog dims and silences everything outside it, so the top one shows the messages itself. */
export function Toasts({ inDialog = false }: { inDialog?: boolean }): VNode {
  const [self] = useState(() => (inDialog ? {} : undefined));
  useLayoutEffect(() => {
    if (!self) return;
    $dialogs.set([...$dialogs.get(), self]);
    return (): void => $dialogs.set($dialogs.get().filter((dialog) => dialog !== self));
  }, [self]);
  const toasts = useStore($toasts);
  const isOnTop = useStore($dialogs).at(-1) === self;
  return (
    <div class="toasts" role="log" aria-label="Messages">
      {isOnTop &&
        toasts.map(({ text, tone }) => (
          <p key={text} class={`toast ${tone}`}>
            {text}
          </p>
        ))}
    </div>
  );
}
