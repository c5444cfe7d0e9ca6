// One brief line at a time, in the sky, where it hides nothing.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { mark, useEachFrame, write } from '../race/moment.ts';
import { type News, newsOf } from './news.ts';

const SHOWN_S = 2.2;
const RUN_BACK: News = { text: 'Run back to the bike', tone: 'good' };

export function Callouts({ riding }: { riding: boolean }): VNode {
  const line = useRef<HTMLParagraphElement>(null);
  const latest = useRef<{ news: News | null; ageS: number }>({ news: null, ageS: 0 });
  const written = useRef<News | null>(null);
  useEachFrame(({ cast, frame, rider, events, elapsedS }): void => {
    latest.current.ageS += elapsedS;
    for (const event of events) {
      const news = newsOf(cast, rider, event);
      if (news) latest.current = { news, ageS: 0 };
    }
    const running = riding && frame.riders[rider].body.condition === 'running';
    const shown = (latest.current.ageS < SHOWN_S && latest.current.news) || (running ? RUN_BACK : null);
    if (shown === written.current) return;
    written.current = shown;
    write(line.current, shown?.text ?? '');
    mark(line.current, 'data-tone', shown?.tone ?? 'good');
  });
  return <p ref={line} class="callout" role="status" />;
}
