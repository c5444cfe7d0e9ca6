// Keeps the lobby and the page in step: connects when there is a server, joins the room that the address names,
// and brings up a race when this tab is called to it.

import { readCode } from '../../../online/protocol/lobby-codes.ts';
import { FIRST_STATE, type LobbyState } from '../../../online/protocol/lobby-state.ts';
import { $server, checkServer } from '../../save/server.ts';
import { $settings } from '../../save/settings.ts';
import { watch } from '../../save/store.ts';
import { toast } from '../kit/toasts.tsx';
import { $route, go, type Route } from '../route.ts';
import { connect, joinRoom, show, wasRiding } from './actions.ts';
import { $lobby, $obstacle, $shown, $typingCode, ask } from './stores.ts';
import { REFUSALS } from './wording.ts';

/** A name is sent once typing has paused. */
const TYPING_MS = 400;

let entered: string | null = null;
let typing: ReturnType<typeof setTimeout> | undefined;

function codeIn(route: Route | undefined): string | null {
  return route?.screen === 'room' ? readCode(route.code) : null;
}

/** Sends a name that is still waiting for typing to pause. */
export function sendName(): void {
  if (typing === undefined) return;
  clearTimeout(typing);
  typing = undefined;
  ask({ type: 'name', name: $settings.get().name });
}

function onRoute(route: Route, before: Route | undefined): void {
  const code = codeIn(route);
  if (code) joinRoom(code, 'link');
  else if (codeIn(before)) ask({ type: 'leave-room' });
}

function onLobby({ link, booking, called, room, refusal }: LobbyState, before: LobbyState = FIRST_STATE): void {
  if (link === 'open' && before.link !== 'open' && $server.get() === 'unreachable') checkServer();
  if (booking && booking.race !== entered && (booking.race === called || wasRiding(booking.race))) {
    entered = booking.race;
    show(booking);
  }
  const route = $route.get();
  if (room && !before.room && route.screen !== 'room') {
    // The answer to hosting or to a typed code, unless the player has gone on to something else.
    if (route.screen === 'home') go({ screen: 'room', code: room.code });
    else ask({ type: 'leave-room' });
  }
  const isLatecomer = room?.running && !before.room && booking?.race !== room.running.race;
  if (isLatecomer && room.running && codeIn($route.get()) === room.code && !$shown.get()) show(room.running);
  // The room screen and the code dialog say for themselves why they were not let in.
  const isShownInPlace = (route.screen === 'room' && !room) || $typingCode.get();
  if (refusal && refusal !== before.refusal && !isShownInPlace) toast(REFUSALS[refusal.why]);
}

function onVisibility(): void {
  if ($lobby.get().link !== 'idle') ask({ type: 'away', away: document.hidden });
  if (!document.hidden && $obstacle.get() === 'unreachable') checkServer();
}

/** Called once, for the life of the page. */
export function followLobby(): void {
  $server.subscribe((server) => {
    if (server !== 'offline') connect();
    else if ($lobby.get().link !== 'idle') ask({ type: 'disconnect' });
  });
  watch('rider', connect);
  $settings.listen(({ name }, before) => {
    if (name === before?.name || $lobby.get().link === 'idle') return;
    clearTimeout(typing);
    typing = setTimeout(sendName, TYPING_MS);
  });
  $route.subscribe(onRoute);
  $route.listen(() => $typingCode.set(false));
  $lobby.listen(onLobby);
  document.addEventListener('visibilitychange', onVisibility);
}
