// Snapshots and stickers for whatever cork a screen leaves bare. They take no room of their own, and show only
// where there is enough left over.

import './keepsakes.css';
import type { VNode } from 'preact';
import helmet from '../../../assets/icons/helmet.svg';
import { photoOf } from './photos.ts';

export function Keepsakes(): VNode {
  return (
    <div class="keepsakes" aria-hidden="true">
      <div>
        <span class="snap pinned">
          <img src={photoOf('red-canyon')} alt="" loading="lazy" />
          Summer of ’96
        </span>
        <span class="club-patch">
          Hard Shoulder
          <img src={helmet} alt="" />
          M.C.
        </span>
        <span class="bumper-sticker">
          Kick first <b>signal later</b>
        </span>
        <span class="snap pinned">
          <img src={photoOf('seawall-highway')} alt="" loading="lazy" />
          Mind the rail
        </span>
      </div>
    </div>
  );
}
