// A button that asks for a file.

import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

export function FileButton({
  onFile,
  children,
}: {
  onFile(file: File): Promise<void>;
  children: ComponentChildren;
}): VNode {
  const picker = useRef<HTMLInputElement>(null);
  async function open(input: HTMLInputElement): Promise<void> {
    if (input.files?.[0]) await onFile(input.files[0]);
    // So that the same file can be chosen again.
    input.value = '';
  }
  return (
    <>
      <Button aria-label="Open a file" onClick={() => picker.current?.click()}>
        <Icon name="bag" />
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
