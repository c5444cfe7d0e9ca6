// A quick count after a pause, for the thumb that pressed Resume to find its way back to the controls.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const BEATS = 3;
const BEAT_MS = 450;

export function Brace({ onDone }: { onDone: () => void }): VNode {
  const [figure, setFigure] = useState(BEATS);
  useEffect(() => {
    const timer = setTimeout(() => (figure > 1 ? setFigure(figure - 1) : onDone()), BEAT_MS);
    return (): void => clearTimeout(timer);
  }, [figure]);
  return (
    <div class="count" data-figure={figure} aria-hidden="true">
      {figure}
    </div>
  );
}
