// A whole menu screen: cork, a title and the way back.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { back } from '../route.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

interface ScreenProps {
  title: string;
  onBack?: () => void;
  /** Shown at the far end of the title's row. */
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Screen({ title, onBack = back, aside, class: extra = '', children }: ScreenProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Tells a screen reader where it has arrived, and starts Tab from the top.
    heading.current?.focus({ preventScroll: true });
    document.title = `${title} · Hard Shoulder`;
    return (): void => {
      document.title = 'Hard Shoulder';
    };
  }, [title]);
  return (
    <main class={`screen cork ${extra}`} data-menu>
      <header class="screen-head">
        <Button data-back onClick={() => onBack()}>
          <Icon name="back" />
          Back
        </Button>
        <h1 ref={heading} class="title" tabIndex={-1}>
          {title}
        </h1>
        {aside}
      </header>
      <div class="screen-body">{children}</div>
    </main>
  );
}
