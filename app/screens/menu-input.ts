// Arrow keys and gamepads in every menu (A8). A menu is the top modal dialog, or else the last element marked
// `data-menu`. Focus goes to the nearest control in the direction pressed, so no screen needs a map of its own.

import { $device } from '../controls/device.ts';
import { axisOf, pads } from '../controls/gamepad.ts';

type Direction = readonly [x: number, y: number];

const ARROWS: Record<string, Direction> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** In the standard gamepad mapping. */
const PAD = { confirm: 0, back: 1, up: 12, down: 13, left: 14, right: 15 };
const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** Being off to the side counts this many times as much as being further on. */
const SIDEWAYS_COST = 4;
const SCROLL_PX = 120;
const CONTROLS = 'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, summary, [tabindex="0"]';

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0 && !element.closest('[inert]');
}

function currentMenu(): HTMLElement | undefined {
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
function focused(menu: HTMLElement): HTMLElement | undefined {
  const controls = controlsOf(menu);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) focus(controls.find((control) => control.matches('.hot')) ?? controls[0]);
  return current;
}

function move(menu: HTMLElement, direction: Direction): void {
  const from = focused(menu)?.getBoundingClientRect();
  if (!from) return;
  const [nearest] = controlsOf(menu)
    .map((control) => ({ control, cost: cost(from, control.getBoundingClientRect(), direction) }))
    .sort((a, b) => a.cost - b.cost);
  if (Number.isFinite(nearest.cost)) focus(nearest.control);
  // There may be more to read past the last control.
  else menu.scrollBy(0, direction[1] * SCROLL_PX);
}

function goBack(menu: HTMLElement): void {
  if (menu instanceof HTMLDialogElement) menu.dispatchEvent(new Event('cancel', { cancelable: true }));
  else menu.querySelector<HTMLElement>('[data-back]')?.click();
}

function onKey(event: KeyboardEvent): void {
  const direction = ARROWS[event.key];
  if (!direction && event.key !== 'Escape') return;
  const menu = currentMenu();
  if (!menu || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (!direction) {
    // A dialog hears Esc by itself.
    if (!(menu instanceof HTMLDialogElement)) goBack(menu);
    return;
  }
  if (direction[0] && keepsSideArrow(event.target, direction[0])) return;
  event.preventDefault();
  move(menu, direction);
}

/** A slider uses ← and →, and so does a text field until its caret reaches the end. */
function keepsSideArrow(target: EventTarget | null, x: number): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  const end = x < 0 ? 0 : target.value.length;
  return target.selectionStart !== end || target.selectionEnd !== end;
}

function pushStick(menu: HTMLElement, direction: Direction): void {
  const slider = document.activeElement;
  if (direction[0] && slider instanceof HTMLInputElement && slider.type === 'range') {
    slider.stepUp(direction[0]);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  } else {
    move(menu, direction);
  }
}

function padIntent(pad: Gamepad): string | undefined {
  const down = (button: number): boolean => pad.buttons[button]?.pressed;
  const [x, y] = [axisOf(pad, 0), axisOf(pad, 1)];
  if (down(PAD.confirm)) return 'confirm';
  if (down(PAD.back)) return 'back';
  if (down(PAD.up) || y < -STICK_THRESHOLD) return 'ArrowUp';
  if (down(PAD.down) || y > STICK_THRESHOLD) return 'ArrowDown';
  if (down(PAD.left) || x < -STICK_THRESHOLD) return 'ArrowLeft';
  return down(PAD.right) || x > STICK_THRESHOLD ? 'ArrowRight' : undefined;
}

let polling = false;
let heldIntent: string | undefined;
let repeatAtMs = 0;

function poll(nowMs: number): void {
  const plugged = pads();
  polling = plugged.length > 0;
  if (polling) requestAnimationFrame(poll);
  const intent = plugged.map(padIntent).find(Boolean);
  const fresh = intent !== heldIntent;
  heldIntent = intent;
  if (!intent || !(fresh || (intent in ARROWS && nowMs >= repeatAtMs))) return;
  const menu = currentMenu();
  // What was first pressed in a race must not go on to work the menu that follows it.
  repeatAtMs = menu ? nowMs + (fresh ? FIRST_REPEAT_MS : REPEAT_MS) : Number.POSITIVE_INFINITY;
  if (!menu) return;
  $device.set('pad');
  if (intent === 'confirm') focused(menu)?.click();
  else if (intent === 'back') goBack(menu);
  else pushStick(menu, ARROWS[intent]);
}

export function navigateMenus(): void {
  addEventListener('keydown', onKey);
  addEventListener('gamepadconnected', (): void => {
    if (!polling) poll(performance.now());
  });
}
