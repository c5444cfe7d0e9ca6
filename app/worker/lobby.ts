// The worker's lobby connection.

import type { ToLobby } from './lobby-messages.ts';
import { post } from './outlet.ts';

/** Takes every message whose type is `lobby`. */
export function handleLobby(_message: ToLobby): void {
  post({ type: 'lobby-state' });
}
