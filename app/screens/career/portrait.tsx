// A rival's portrait in comic-book ink, wearing the leathers that they race in. A grudge shows on the face.

import type { VNode } from 'preact';
import { RIVALS } from '../../../sim/career/rivals.ts';
import { NPC_LEATHERS } from '../../../sim/leathers.ts';
import { paint } from '../kit/helmet.tsx';
import { FACES, type Face, type Shape } from './faces.ts';

const INK = '#17120f';
const WHITE = '#fffaf0';
const SHADOW = '#50101838';
const FROWN: Shape = ['none', 'M1.5 46l.5-4', 'both'];
const BACKDROPS = ['#3f8fa8', '#d9a441', '#5c9c6a', '#8878b8'];
const RAYS = Array.from({ length: 12 }, (_, ray): string => {
  const tip = (turn: number): string =>
    `${99 * Math.sin((turn * Math.PI) / 6)} ${52 + 99 * Math.cos((turn * Math.PI) / 6)}`;
  return `M0 52L${tip(ray)} ${tip(ray + 0.5)}z`;
}).join('');

function draw(shapes: readonly Shape[] = []): VNode[] {
  return shapes.flatMap(([fill, d, both]) =>
    (both ? [1, -1] : [1]).map((side) => (
      <path
        key={side + d}
        d={d}
        fill={fill}
        stroke={fill.length > 7 ? 'none' : undefined}
        transform={`scale(${side} 1)`}
      />
    )),
  );
}

function head({ skin, jaw, chin }: Face): Shape[] {
  const cheek = (side: number): string =>
    `C${21 * side} 54 ${21 * side} 62 ${jaw * side} 71Q${(chin + 4) * side} 83 ${chin * side} 84`;
  const otherCheek = `Q${-chin - 4} 83 ${-jaw} 71C-21 62-21 54-21 44`;
  return [
    [skin, 'M20 49q6-4 5 4t-6 8z', 'both'],
    [skin, `M-21 44C-21 13 21 13 21 44${cheek(1)}Q0 86 ${-chin} 84${otherCheek}z`],
    [SHADOW, `M12 24Q21 30 21 44${cheek(1)}L1 85Q${chin + 2} 78 ${jaw - 6} 67Q12 62 16 57 18 38 12 24z`],
  ];
}

function eyes({ brows, lips }: Face, angry: boolean): Shape[] {
  const lid = angry ? 'M4 52.5L16 48.5' : 'M4 52Q9 46.5 16 50.5';
  const lashes: Shape = [INK, `${lid}l2.5-1.5-2.5 2.5${angry ? 'L4 52.5' : 'Q9 47.5 4 52'}`, 'both'];
  const weight = lips ? 1.6 : 3.2;
  return [
    [SHADOW, 'M3 53V47l13-1 1 5z', 'both'],
    [WHITE, `${lid}Q13 56 4 52.5z`, 'both'],
    [INK, `M8 ${angry ? 52 : 51}a1.6 1.8 0 1 0 3.2 0a1.6 1.8 0 1 0-3.2 0`, 'both'],
    ...(lips ? [lashes] : []),
    [
      brows,
      angry
        ? `M2.5 49.5L18 43.5l-2-${weight * 0.6}L3.5 ${49 - weight}z`
        : `M3.5 45.5Q11 42 18 45.5Q12 ${41 - weight} 4 ${45.5 - weight * 0.8}z`,
      'both',
    ],
    ...(angry ? [FROWN] : []),
  ];
}

function mouth({ lips, grins }: Face, angry: boolean): Shape[] {
  if (lips && angry)
    return [
      [lips, 'M-7 75q3-5 6-4h2q3-2 6 3-3 3-7 3t-7-2z'],
      ['none', 'M-7.5 75.5q7-4 15-1'],
    ];
  if (lips)
    return [
      [lips, 'M-7 72q3-2.5 6-2h2q3-1 6 1-2 5.5-7 5.5T-7 72z'],
      ['none', 'M-7 72q8 2.5 15-1.5'],
    ];
  if (angry)
    return [
      [WHITE, 'M-8 76Q-7 70-1 71 6 68.5 8 75 0 78-8 76z'],
      [`${INK}88`, 'M-7 73.6L7 72.6v.7l-14 1zM-3.5 71h.6v6h-.6zM.5 71h.6v6H.5zM4 70h.6v6H4z'],
    ];
  if (grins)
    return [
      [WHITE, 'M-10 70q10 3 20-1-2 9-10 9t-10-8z'],
      [`${INK}66`, 'M-8 73q8 3 16-1v.7q-8 4-16 1z'],
    ];
  return [
    ['none', 'M-7 73q8 2 15-2l1 1'],
    [SHADOW, 'M-4 76.5q4 1 8-.5-3 4-8 .5z'],
  ];
}

const NOSE: Shape[] = [
  [SHADOW, 'M2 51l4 12-5 3-4-1 5-2z'],
  ['none', 'M-4.5 62q-1 2.5 2 2.5 2.5 2 5 0 3 0 2-2.5'],
];

/** `close` crops it to the face, for small sizes. */
export function Portrait({ rival, angry, close }: { rival: number; angry: boolean; close?: boolean }): VNode {
  const { name, build } = RIVALS[rival];
  const face = FACES[name];
  const { suit, yoke } = NPC_LEATHERS[rival];
  const neck = build === 'heavy' ? 17 : face.lips ? 9 : 12;
  const shoulders: Shape[] = [
    [paint(suit), `M-${neck + 34} 116q0-22 14-24l20-7h${2 * neck}l20 7q14 2 14 24z`],
    [paint(yoke), `M0 112L${neck + 30} 97q-3-4-10-5l-20-7H0`, 'both'],
    ['#00000030', `M${neck + 8} 116l6-26 6 2q14 2 14 24z`],
    [face.skin, `M-${neck} 66v22L0 101l${neck}-13V66z`],
    [SHADOW, `M-${neck} 70v10Q0 94 ${neck} 87V70z`],
    ['#2e251e', `M${neck} 81l5 5-3 11L0 106v-6q${neck}-6 ${neck}-19z`, 'both'],
  ];
  const stretch = `rotate(${((rival % 3) - 1) * 3} 0 85) scale(${face.breadth} 1)`;
  return (
    <svg
      class="portrait"
      viewBox={close ? '-36 16 72 72' : '-46 -2 92 114'}
      aria-hidden="true"
      fill-rule="evenodd"
      stroke={INK}
      stroke-width="1.1"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {draw([
        [angry ? '#c8281c' : BACKDROPS[rival % BACKDROPS.length], 'M-60-9H60v130H-60z'],
        [angry ? '#ff9a2055' : '#ffffff22', RAYS],
      ])}
      <g transform={stretch}>{draw(face.behind)}</g>
      {draw(shoulders)}
      <g transform={stretch}>
        {draw([
          ...head(face),
          ...(face.under ?? []),
          ...eyes(face, angry),
          ...NOSE,
          ...mouth(face, angry),
          ...face.over,
        ])}
      </g>
    </svg>
  );
}
