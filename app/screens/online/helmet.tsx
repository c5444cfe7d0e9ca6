// A person's leathers at a glance: helmet, yoke and suit, seen from behind (N13).

import type { VNode } from 'preact';
import { PEOPLE_LEATHERS } from '../../../sim/leathers.ts';

const colour = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

export function Helmet({ leathers }: { leathers: number }): VNode {
  const { name, suit, yoke, helmet } = PEOPLE_LEATHERS[leathers];
  return (
    <svg class="helmet" viewBox="0 0 24 24" role="img" aria-label={name}>
      <path d="M1 23q0-11 11-11t11 11z" fill={colour(suit)} />
      <path d="M3 16q3-4 9-4t9 4q-9 3-18 0z" fill={colour(yoke)} />
      <circle cx="12" cy="7.5" r="6.3" fill={colour(helmet)} />
      <path d="M10.3 1.5h3.4v12h-3.4z" fill={colour(suit)} stroke="none" />
    </svg>
  );
}
