// The worker's lobby connection. It lives here because a hidden page's timers are slowed, and a worker's are not.

import { LobbyClient } from '../../online/client/lobby.ts';
import type { ToLobby } from './lobby-messages.ts';
import { post } from './outlet.ts';

const client = new LobbyClient((change) => post({ type: 'lobby-state', change }));

export function handleLobby({ order }: ToLobby): void {
  if (order.type === 'connect') client.connect(order.url, order.hello);
  else if (order.type === 'disconnect') client.disconnect();
  else client.ask(order);
}
