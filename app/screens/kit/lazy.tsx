// A screen whose code is fetched when first wanted, with its loading and error states.

import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

export type Lazy<Props> = ((props: Props) => VNode) & { prefetch: () => Promise<void> };

export function lazy<Props extends object>(what: string, load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;

  async function prefetch(): Promise<void> {
    Loaded = await load();
  }

  function Loader(props: Props): VNode {
    const [failure, setFailure] = useState<string | null>();
    // Read now, since a prefetch may finish between this render and its effect, and would wake nobody.
    const waiting = !Loaded;
    useEffect(() => {
      if (waiting)
        prefetch().then(
          () => setFailure(null),
          (error: Error) => setFailure(error.message),
        );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    // A browser remembers a module that failed to load, so only a reload can try again.
    const retry = (
      <Button tone="hot" onClick={() => location.reload()}>
        Try again
      </Button>
    );
    return (
      <main class="screen cork" data-menu>
        {failure ? (
          <Notice kind={navigator.onLine ? 'error' : 'offline'} title={`Could not load ${what}`} actions={retry}>
            {navigator.onLine ? failure : 'The network went before the game was stored on this device.'}
          </Notice>
        ) : (
          <Notice kind="loading" title={`Loading ${what}`} />
        )}
      </main>
    );
  }

  return Object.assign(Loader, { prefetch });
}
