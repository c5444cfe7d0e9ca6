// A round trip, in its colour and as signal bars (N14).

import type { VNode } from 'preact';

const GREEN_UNDER_MS = 80;
const AMBER_UNDER_MS = 150;

export function Ping({ ms }: { ms: number | null }): VNode {
  const grade = ms === null ? 'none' : ms < GREEN_UNDER_MS ? 'green' : ms < AMBER_UNDER_MS ? 'amber' : 'red';
  return (
    <span class="round-trip" data-grade={grade}>
      <svg viewBox="0 0 14 12" aria-hidden="true">
        <path d="M0 7h4v5H0z" />
        <path d="M5 4h4v8H5z" />
        <path d="M10 0h4v12h-4z" />
      </svg>
      <span class="visually-hidden">Ping </span>
      {ms ?? '–'} ms
    </span>
  );
}
