// Why online play is not to be had just now, and what can be done about it.

import type { VNode } from 'preact';
import { applyUpdate } from '../../../sw/updates.ts';
import { checkServer } from '../../save/server.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';
import type { Obstacle } from './stores.ts';
import { OBSTACLES } from './wording.ts';

export function Remedy({ obstacle }: { obstacle: Obstacle }): VNode | null {
  if (obstacle === 'connecting' || obstacle === 'none') return null;
  // Updating reloads the same address, so an invite is kept.
  const isUpdate = obstacle === 'outdated';
  return (
    <Button tone="yellow" onClick={isUpdate ? applyUpdate : checkServer}>
      {isUpdate ? 'Update' : 'Try again'}
    </Button>
  );
}

export function ObstacleNotice({ obstacle, more }: { obstacle: Obstacle; more?: string }): VNode {
  const { title, text } = OBSTACLES[obstacle];
  const isAway = obstacle === 'offline' || obstacle === 'none';
  const kind = obstacle === 'connecting' ? 'loading' : isAway ? 'offline' : 'error';
  return (
    <Notice kind={kind} title={title} actions={<Remedy obstacle={obstacle} />}>
      {text} {obstacle !== 'connecting' && more}
    </Notice>
  );
}
