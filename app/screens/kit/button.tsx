// An enamel plate to press. `hot` is for the one thing that a screen most wants done.

import type { ButtonHTMLAttributes, VNode } from 'preact';

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> {
  tone?: 'plain' | 'hot' | 'yellow' | 'quiet';
  big?: boolean;
  class?: string;
}

export function Button({ tone = 'plain', big, class: extra = '', ...attributes }: ButtonProps): VNode {
  return <button type="button" class={`button ${tone} ${big ? 'big' : ''} ${extra}`} {...attributes} />;
}
