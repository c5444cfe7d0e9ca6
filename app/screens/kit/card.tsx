// What hangs on the cork: pinned paper, stitched leather, and stickers.

import type { ComponentChildren, VNode } from 'preact';

interface CardProps {
  title?: string;
  tone?: 'paper' | 'dark';
  tiltDeg?: number;
  class?: string;
  children?: ComponentChildren;
}

export function Card({ title, tone = 'paper', tiltDeg, class: extra = '', children }: CardProps): VNode {
  return (
    <section
      class={`card ${tone === 'dark' ? 'dark' : 'pinned'} ${extra}`}
      style={tiltDeg ? { rotate: `${tiltDeg}deg` } : undefined}
    >
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

interface StickerProps {
  tone?: 'yellow' | 'hot' | 'green' | 'steel';
  children: ComponentChildren;
}

export function Sticker({ tone = 'yellow', children }: StickerProps): VNode {
  return <span class={`sticker ${tone}`}>{children}</span>;
}
