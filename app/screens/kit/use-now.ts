// The time, for whatever counts on screen. It is read afresh, so a tab that was hidden is right at once (N9).

import { useEffect, useState } from 'preact/hooks';

const REDRAW_MS = 200;

export function useNow(): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), REDRAW_MS);
    return (): void => clearInterval(timer);
  }, []);
  return Date.now();
}
