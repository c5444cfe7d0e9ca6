// Moves about a menu, which is the top modal dialog, or else the last element marked `data-menu`. Focus goes to the
// nearest control in the direction pressed, so no screen needs a map of its own.

export type Direction = readonly [x: number, y: number];

/** Being off to the side counts this many times as much as being further on. */
const SIDEWAYS_COST = 4;
const SCROLL_PX = 120;
const CONTROLS = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, summary, [tabindex="0"]';

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && !element.closest('[inert]');
}

export function currentMenu(): HTMLElement | undefined {
  const last = (selector: string): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(selector)].findLast(isShown);
  return last('dialog:modal') ?? last('[data-menu]');
}

function controlsOf(menu: HTMLElement): HTMLElement[] {
  // With no dialog up, a bar that floats over the screen is within reach too.
  const reach = menu.matches('.screen') ? document : menu;
  return [...reach.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
}

function cost(from: DOMRect, to: DOMRect, [x, y]: Direction): number {
  const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const shiftX = to.x + to.width / 2 - from.x - from.width / 2;
  const shiftY = to.y + to.height / 2 - from.y - from.height / 2;
  const [onward, extent] = x
    ? [shiftX * x, Math.max(from.width, to.width)]
    : [shiftY * y, Math.max(from.height, to.height)];
  if (onward < extent / 2) return Number.POSITIVE_INFINITY;
  const [gap, aside, offCentre] = x ? [gapX, gapY, shiftY] : [gapY, gapX, shiftX];
  // Up and down go by rows, whichever end of its row a control sits at.
  return gap + aside * (x ? SIDEWAYS_COST : 1 / SIDEWAYS_COST) + Math.abs(offCentre) / 100;
}

function focus(control: HTMLElement | undefined): void {
  // A gamepad press does not count as the keyboard, so the browser would hide the ring.
  control?.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  control?.scrollIntoView({ block: 'nearest' });
}

/** The focused control. If there is none, this focuses the menu's first choice and gives nothing. */
export function focused(menu: HTMLElement): HTMLElement | undefined {
  const controls = controlsOf(menu);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) focus(controls.find((control) => control.matches('.hot')) ?? controls[0]);
  return current;
}

export function move(menu: HTMLElement, direction: Direction): void {
  const from = focused(menu)?.getBoundingClientRect();
  if (!from) return;
  const [nearest] = controlsOf(menu)
    .map((control) => ({ control, cost: cost(from, control.getBoundingClientRect(), direction) }))
    .sort((a, b) => a.cost - b.cost);
  if (Number.isFinite(nearest.cost)) focus(nearest.control);
  // There may be more to read past the last control.
  else menu.scrollBy(0, direction[1] * SCROLL_PX);
}

export function goBack(menu: HTMLElement): void {
  if (menu instanceof HTMLDialogElement) menu.dispatchEvent(new Event('cancel', { cancelable: true }));
  else menu.querySelector<HTMLElement>('[data-back]')?.click();
}
