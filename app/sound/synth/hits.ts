// Sounds that happen once. Each has a peak of 1: how loud it is played is in ../cues.ts.

import { fadeOut, type Signal } from './signal.ts';
import { after, clang, hiss, layers, rattle, ring } from './strike.ts';

function beep(hz: number, seconds: number): Signal {
  // The first moments of a long ring are nearly level.
  const held = layers(ring(hz, 3, 1), ring(hz * 2, 3, 0.3), ring(hz * 3, 2, 0.2));
  return fadeOut(held.slice(0, (held.length * seconds) / 3), 0.04);
}

function chime(hz: number): Signal {
  return layers(ring(hz, 0.9, 1), ring(hz * 2, 0.5, 0.35), ring(hz * 3, 0.25, 0.2));
}

export const TONES = {
  count: (): Signal => beep(440, 0.18),
  go: (): Signal => beep(880, 0.6),
  match: (): Signal => layers(chime(659.3), after(0.11, chime(880)), after(0.22, chime(1318.5))),
  whoop: (): Signal => layers(ring(1250, 0.5, 1, 0.3), after(0.17, ring(1250, 0.5, 1, 0.3))),
};

export const HITS = {
  swish: (): Signal => layers(hiss(1100, 1.6, 0.26, 1, 0.09)),
  links: (): Signal => layers(rattle(4300, 18, 0.5, 1, 90), rattle(2900, 14, 0.45, 0.8, 70)),
  scuff: (): Signal => layers(hiss(900, 0.8, 0.09, 1, 0.004), rattle(2300, 1, 0.11, 0.5, 900)),
  lash: (): Signal => layers(hiss(1000, 0.8, 0.08, 0.8), rattle(3700, 15, 0.3, 1, 160)),
  crack: (): Signal =>
    layers(
      hiss(2600, 0.6, 0.03, 1.6),
      ring(470, 0.11, 0.6),
      ring(930, 0.17, 1),
      ring(1570, 0.12, 0.8),
      ring(2740, 0.05, 0.5),
      hiss(1200, 1, 0.22, 0.15),
    ),
  snatch: (): Signal => layers(hiss(1700, 2, 0.12, 1, 0.04), after(0.06, ring(740, 0.06, 0.5))),
  rub: (): Signal => layers(hiss(620, 3, 0.3, 1, 0.02), hiss(1350, 20, 0.35, 0.9, 0.04)),
  shunt: (): Signal => layers(ring(165, 0.12, 1, 1.4), hiss(480, 1.5, 0.1, 1), rattle(1900, 5, 0.22, 0.7, 140)),
  panel: (): Signal => layers(clang(135, 0.4, 1), hiss(800, 1, 0.1, 0.7), hiss(2300, 12, 0.35, 0.3, 0.04)),
  wall: (): Signal => layers(rattle(2700, 3, 0.45, 1, 1500), clang(610, 0.25, 0.45), hiss(350, 1, 0.09, 0.7)),
  cone: (): Signal => layers(hiss(420, 7, 0.12, 1), ring(300, 0.08, 0.6, 1.3), after(0.16, hiss(520, 7, 0.09, 0.4))),
  bump: (): Signal => layers(hiss(240, 1.5, 0.13, 1), after(0.07, hiss(200, 1.5, 0.13, 0.8))),
  clatter: (): Signal => layers(clang(340, 0.3, 0.8), rattle(1700, 7, 0.5, 1, 70), after(0.1, clang(460, 0.2, 0.5))),
  land: (): Signal => layers(hiss(170, 1.5, 0.2, 1), hiss(1150, 22, 0.2, 0.6, 0.02), rattle(2400, 6, 0.2, 0.3, 90)),
  tumble: (): Signal =>
    layers(hiss(260, 1, 0.16, 1), after(0.15, hiss(320, 1, 0.14, 0.5)), rattle(1300, 0.8, 0.8, 0.4, 1400)),
  smash: (): Signal =>
    layers(
      hiss(220, 0.8, 0.4, 1),
      rattle(1100, 0.8, 0.6, 1.2, 700),
      clang(190, 0.6, 0.6),
      after(0.05, rattle(5600, 25, 1.2, 0.5, 80)),
      after(0.28, clang(305, 0.4, 0.3)),
    ),
  spill: (): Signal => layers(clang(260, 0.35, 0.7), hiss(300, 1, 0.2, 0.8), rattle(2500, 5, 1.3, 0.9, 800)),
  starter: (): Signal =>
    layers(...[0, 0.08, 0.16, 0.23].map((at) => after(at, hiss(330 + at * 500, 4, 0.12, 1, 0.02)))),
  ignite: (): Signal => layers(hiss(260, 0.8, 0.5, 1, 0.02), hiss(3000, 0.8, 0.7, 0.5, 0.06)),
  shift: (): Signal => layers(clang(520, 0.05, 0.6), after(0.05, hiss(240, 1.5, 0.08, 1))),
};
export type HitName = keyof typeof TONES | keyof typeof HITS;
