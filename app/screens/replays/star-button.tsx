// Keeps a replay for good, or lets it take its turn among the last ten.

import type { VNode } from 'preact';
import type { KeptReplay } from '../../save/kinds.ts';
import { starReplay } from '../../save/replays.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';

export function StarButton({ id, starred }: KeptReplay): VNode {
  return (
    <Button
      class="keep"
      aria-label="Star"
      title="Keep for good"
      aria-pressed={starred}
      onClick={() => starReplay(id, !starred)}
    >
      <Icon name="star" />
    </Button>
  );
}
