// Tells the worker how smoothly the page is drawing, for its report to the host (N14).

import { useRef } from 'preact/hooks';
import { send } from '../../race/link.ts';
import { useEachFrame } from '../../race/moment.ts';

const SPAN_MS = 2500;

export function FrameTimes(): null {
  const span = useRef({ startMs: performance.now(), lastMs: performance.now(), frames: 0, worstMs: 0 }).current;
  useEachFrame((): void => {
    const nowMs = performance.now();
    span.worstMs = Math.max(span.worstMs, nowMs - span.lastMs);
    span.lastMs = nowMs;
    span.frames++;
    if (nowMs - span.startMs < SPAN_MS) return;
    const usualMs = (nowMs - span.startMs) / span.frames;
    send({ type: 'shared', action: 'frame-times', usualMs, worstMs: span.worstMs });
    Object.assign(span, { startMs: nowMs, frames: 0, worstMs: 0 });
  });
  return null;
}
