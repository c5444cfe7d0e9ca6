// The one worker. It hands each of the page's messages to the mode that it is for.

import { film } from './film.ts';
import { handleLobby } from './lobby.ts';
import type { ToWorker } from './messages.ts';
import { post, recycle, setControls } from './outlet.ts';
import { closeShared, handleShared } from './shared.ts';
import { SoloRace } from './solo.ts';

let solo: SoloRace | undefined;

function close(): void {
  solo?.stop();
  solo = undefined;
  closeShared();
}

addEventListener('message', ({ data: message }: MessageEvent<ToWorker>) => {
  switch (message.type) {
    case 'controls':
      setControls(message.controls);
      break;
    case 'recycle':
      recycle(message.packed);
      break;
    case 'solo':
      close();
      solo = new SoloRace(message.race, message.setup, message.inputs);
      break;
    case 'pause':
      solo?.pause();
      break;
    case 'resume':
      solo?.resume();
      break;
    case 'quit':
      solo?.quit();
      break;
    case 'close':
      close();
      break;
    case 'shared':
      if (message.action === 'join') close();
      handleShared(message);
      break;
    case 'film':
      film(message.setup, message.inputs)
        .catch(() => null)
        .then((footage) => post({ type: 'footage', order: message.order, footage }));
      break;
    case 'lobby':
      handleLobby(message);
      break;
  }
});
