// For watchers, and riders who are out: arrows that go round each person and the first NPC (N11).

import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Cast } from '../../../sim/cast.ts';
import { Helmet } from '../kit/helmet.tsx';
import { Icon } from '../kit/icon.tsx';

const KEYS: Partial<Record<string, number>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

interface WatchBarProps {
  cast: Cast;
  followed: number;
  onFollow(rider: number): void;
  children?: ComponentChildren;
}

export function WatchBar({ cast, followed, onFollow, children }: WatchBarProps): VNode {
  const riders = cast.setup.people.length + Math.min(1, cast.setup.npcs);
  const turn = (way: number): void => onFollow((followed + way + riders) % riders);
  useEffect(() => {
    function down(event: KeyboardEvent): void {
      const way = KEYS[event.code];
      if (!way || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector('dialog:modal')) return;
      event.preventDefault();
      turn(way);
    }
    document.addEventListener('keydown', down, true);
    return (): void => document.removeEventListener('keydown', down, true);
  });
  const { name, leathers } = cast.entrants[followed];
  return (
    <div class="watch-bar" data-menu>
      <button type="button" aria-label="Previous rider" onClick={() => turn(-1)}>
        <Icon name="back" />
      </button>
      <p role="status">
        <Helmet leathers={leathers} />
        <small>Watching </small>
        <bdi>{name}</bdi>
      </p>
      <button type="button" class="next" aria-label="Next rider" onClick={() => turn(1)}>
        <Icon name="back" />
      </button>
      {children}
    </div>
  );
}
