// What a screen shows in place of its content: nothing yet, on its way, no network, or something wrong.

import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon.tsx';

interface NoticeProps {
  kind: 'empty' | 'loading' | 'offline' | 'error';
  title: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ kind, title, actions, children }: NoticeProps): VNode {
  return (
    <div class="card pinned notice" role={kind === 'error' ? 'alert' : 'status'}>
      <div class={`sign ${kind}`}>
        <Icon name={kind} />
      </div>
      <h2>{title}</h2>
      {children && <div>{children}</div>}
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}
