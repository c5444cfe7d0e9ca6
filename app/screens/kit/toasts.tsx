// Short messages that pass by themselves, over any screen.

import { useStore } from '@nanostores/preact';
import { atom } from 'nanostores';
import type { VNode } from 'preact';

interface Toast {
  text: string;
  tone: 'news' | 'error';
}

const SHOWN_MS = { news: 4000, error: 9000 };
const $toasts = atom<Toast[]>([]);

export function toast(text: string, tone: Toast['tone'] = 'news'): void {
  const added = { text, tone };
  $toasts.set([...$toasts.get().filter((shown) => shown.text !== text), added]);
  setTimeout(() => $toasts.set($toasts.get().filter((shown) => shown !== added)), SHOWN_MS[tone]);
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="log" aria-label="Messages">
      {useStore($toasts).map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
