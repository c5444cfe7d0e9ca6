// A card pinned over everything else, for as long as it is rendered.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Card } from './card.tsx';
import { Toasts } from './toasts.tsx';

interface DialogProps {
  title: string;
  tone?: 'paper' | 'dark';
  /** Called for Esc and a gamepad's B. Without it the player must choose one of the actions. */
  onClose?: () => void;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Dialog({ title, tone, onClose, actions, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return (): void => element?.close();
  }, []);

  function cancel(event: Event): void {
    // A file input's own cancel bubbles up to here.
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose?.();
  }

  // Browsers close a dialog on a second Esc, whatever the page says.
  function stayOpen(): void {
    if (dialog.current?.isConnected && !dialog.current.open) dialog.current.showModal();
  }

  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onCancel={cancel} onClose={stayOpen}>
      <Card title={title} tone={tone}>
        {children}
        {actions && <div class="row dialog-actions">{actions}</div>}
      </Card>
      <Toasts inDialog />
    </dialog>
  );
}
