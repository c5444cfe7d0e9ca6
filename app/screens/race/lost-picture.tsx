// Shown while the browser has taken the graphics away. They usually come back; if not, a reload brings them.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { baseUrl } from '../../save/server.ts';
import { Button } from '../kit/button.tsx';
import { Notice } from '../kit/notice.tsx';

const PATIENCE_MS = 4000;

/** A race link would start the race afresh, whereas the home screen offers to resume it. */
function reload(): void {
  if (new URLSearchParams(location.search).has('race')) location.replace(baseUrl);
  else location.reload();
}

export function LostPicture(): VNode {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), PATIENCE_MS);
    return (): void => clearTimeout(timer);
  }, []);
  const again = (
    <Button tone="hot" onClick={reload}>
      Reload
    </Button>
  );
  return (
    <div class="race-veil" data-menu>
      {overdue ? (
        <Notice kind="error" title="The picture has not come back" actions={again}>
          The browser took the graphics away. Reload, and you can carry on from here.
        </Notice>
      ) : (
        <Notice kind="loading" title="Bringing the picture back" />
      )}
    </div>
  );
}
