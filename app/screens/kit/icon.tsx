// Line icons on a 24-unit grid. They only decorate: the words beside them carry the meaning.

import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 4l-8 8 8 8',
  down: 'M4 9l8 8 8-8',
  close: 'M5 5l14 14M19 5L5 19',
  tick: 'M4 13l5 6L20 5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  spanner: 'M14 3a5.5 5.5 0 0 0-4.5 7.5L3 17l4 4 6.5-6.5A5.5 5.5 0 0 0 21 10l-2 2-5-2-2-5z',
  watch: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2 1M9 2.5h6',
  cup: 'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 5 7M17 5h4q0 6-5 7M12 14v7M8 21h8',
  bag: 'M3 8h18v12H3zM9 8V4h6v4M3 13h18M12 12v3',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  install: 'M12 3v12M7 11l5 5 5-5M4 21h16',
  share: 'M12 15V3M8 6l4-4 4 4M8 10H5v11h14V10h-3',
  star: 'M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 5h3v14H6zM15 5h3v14h-3z',
  skip: 'M5 5l10 7-10 7zM19 5v14',
  camera: 'M3 7h12v11H3zM15 11l6-3v9l-6-3',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14',
  again: 'M4 4v6h6M5 10a8 8 0 1 1 0 6',
  podium: 'M9 20V5h6v15M9 11H3v9h18v-6h-6',
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1',
  calendar: 'M4 5h16v16H4zM4 10h16M8 2v5M16 2v5M9 15.5l2 2 4-4',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  empty: 'M9 3L5 21M15 3l4 18M12 5v2M12 11v2M12 17v3',
  loading: 'M12 3a9 9 0 1 0 .01 0M12 3v18M4 7.5l16 9M20 7.5l-16 9',
  offline: 'M3 9a14 14 0 0 1 18 0M7 14a8 8 0 0 1 10 0M12 19v.01M4 3l16 18',
  error: 'M12 4v10M12 19.5v.01',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
