// A rider's head and shoulders in their leathers, to stand beside a name.

import type { VNode } from 'preact';
import type { Leathers } from '../../../sim/leathers.ts';

export const paint = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

export function Helmet({ leathers: { suit, yoke, helmet } }: { leathers: Leathers }): VNode {
  return (
    <svg class="helmet" viewBox="0 0 48 48" aria-hidden="true" stroke="#17120f" stroke-width="1.5">
      <path d="M2 47c0-11 7-15 22-15s22 4 22 15z" fill={paint(suit)} />
      <path d="M5 38c3-4 9-6 19-6s16 2 19 6l-19 6z" fill={paint(yoke)} />
      <path d="M9 19C9 8 15 2 24 2s15 6 15 17c0 10-6 17-15 17S9 29 9 19z" fill={paint(helmet)} />
      <path d="M21 3h6v11h-6z" fill={paint(suit)} stroke="none" />
      <path d="M11 15q13-4 26 0l-2 9q-11 4-22 0z" fill="#1b2433" />
      <path d="M15 17q4-1 8-1" stroke="#9fc4ff" stroke-linecap="round" />
      <path d="M21 31h6" stroke-linecap="round" />
    </svg>
  );
}
