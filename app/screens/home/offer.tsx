// A note taped across the postcard, with its answers.

import type { ComponentChildren, VNode } from 'preact';

export function Offer({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <div class="offer">
      <p role="status">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}
