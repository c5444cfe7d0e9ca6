// A small live view of a race, for someone who is waiting for one (N5): the road from above, around its leading person.

import './preview.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../online/protocol/seat.ts';
import { ASPHALT_M } from '../../../sim/road/course.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import { listen, send } from '../../race/link.ts';
import { serverUrl } from '../../save/server.ts';
import type { FromShared } from '../../worker/shared-messages.ts';
import { paint } from '../kit/helmet.tsx';
import { ordinal } from '../kit/wording.ts';

/** How much road is in view. */
const SPAN_M = 90;

type Glimpse = Extract<FromShared, { type: 'shared-preview' }>;

export function RacePreview({ seat: { url, race } }: { seat: Seat }): VNode {
  const [glimpse, setGlimpse] = useState<Glimpse | null>(null);
  useEffect(() => {
    const unlisten = listen(
      (message) => message.type === 'shared-preview' && message.race === race && setGlimpse(message),
    );
    send({ type: 'shared', action: 'preview', seat: { url: url || serverUrl, race } });
    return (): void => {
      unlisten();
      send({ type: 'shared', action: 'preview', seat: null });
    };
  }, [url, race]);
  const dots = glimpse?.dots.toSorted((a, b) => a.place - b.place) ?? [];
  const star = dots.find(({ isPerson }) => isPerson);
  return (
    <figure class="race-preview">
      <div class={star && star.along > 0 ? 'moving' : ''} aria-hidden="true">
        {dots.map(({ name, isPerson, suit, yoke, along, across, isDown }) => (
          <i
            key={suit + name}
            class={`${isPerson ? 'person' : ''} ${isDown ? 'down' : ''}`}
            style={{
              left: `${50 + (100 * (along - (star?.along ?? 0))) / SPAN_M}%`,
              top: `${50 + (40 * across) / ASPHALT_M}%`,
              '--suit': paint(suit),
              '--yoke': paint(yoke),
            }}
          />
        ))}
      </div>
      <figcaption>
        {glimpse && star ? (
          <>
            <b>Live</b> {ROADS[glimpse.setup.road].name} · <bdi>{star.name}</bdi> {ordinal(star.place)} of {dots.length}
          </>
        ) : (
          'A race is about to start'
        )}
      </figcaption>
    </figure>
  );
}
