// What the player last used on purpose. That device steers, and hints are worded for it.

import { atom } from 'nanostores';

export type Device = 'keys' | 'touch' | 'pad';

export const $device = atom<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');

addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && $device.set('touch'), true);
