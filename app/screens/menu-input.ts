// Arrow keys and gamepads in every menu (A8).

import { $device } from '../controls/device.ts';
import { axisOf, watchPads } from '../controls/gamepad.ts';
import { currentMenu, type Direction, focused, goBack, move } from './menu-focus.ts';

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

let heldIntent: string | undefined;
let repeatAtMs = 0;

function onPads(plugged: Gamepad[], nowMs: number): void {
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
  watchPads(onPads);
}
