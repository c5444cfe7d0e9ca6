// What sets each rival's portrait apart. Shapes are SVG paths on a head that runs from x = -21 to 21, with its
// crown at y = 21, its eyes at 51 and its chin at 85.

/** A fill of `none` draws a line. `both` draws the shape again, mirrored. */
export type Shape = readonly [fill: string, path: string, both?: 'both'];

export interface Face {
  skin: string;
  brows: string;
  /** Half the width of the jaw and of the chin, and how much the whole head is stretched sideways. */
  jaw: number;
  chin: number;
  breadth: number;
  lips?: string;
  grins?: true;
  /** Behind the head; on the skin, under the features; and over everything. */
  behind?: readonly Shape[];
  under?: readonly Shape[];
  over: readonly Shape[];
}

/** A fill with an alpha is a tint, and has no outline. */
const SHINE = '#ffffff55';
const SHADE = '#00000033';
const [JET, GOLD, SILVER, GREY, GINGER] = ['#262233', '#ffc933', '#dfe4ee', '#c9c6c4', '#d8441c'];

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const ring = (x: number, y: number, r: number): string => `${dot(x, y, r)}${dot(x, y, r - 1.8)}`;

/** A cloud of curls. */
function curls(y: number, width: number, height: number, count: number): string {
  const points = Array.from({ length: count + 1 }, (_, index): string => {
    const angle = (2 * Math.PI * index) / count;
    return `${width * Math.sin(angle)} ${y - height * Math.cos(angle)}`;
  });
  return `M${points.join('A7.5 7.5 0 0 1 ')}`;
}

const FRECKLES: Shape = ['#a8481c99', dot(9, 60, 0.7) + dot(12, 59, 0.7) + dot(15, 60, 0.7) + dot(12, 62, 0.7), 'both'];
const STUBBLE: Shape = [SHADE, 'M-21 58Q-14 68-7 66H7Q14 68 21 58L18 72Q12 86 0 85-12 86-18 72z'];
const WRINKLES: Shape = ['none', 'M7 63q4 4 4 10M6 56q5 2 9 0M17 51l2 2', 'both'];

export const FACES: Record<string, Face> = {
  Vesper: {
    skin: '#f6d9c6',
    brows: JET,
    jaw: 14,
    chin: 4,
    breadth: 0.96,
    lips: '#7a1738',
    behind: [['#b9c0d4', 'M-27 44C-29 7 29 7 27 44l1 33h-56z']],
    over: [
      [SILVER, 'M-27 44C-29 7 29 7 27 44l2 30-13 8q4-19 1-41-8-1-13-11Q-4 42-17 43q-3 20 1 39l-13-8z'],
      ['#ffffffcc', 'M-19 28q7-10 20-9-10 3-15 11z'],
      ['none', 'M4 30Q3 22 7 17M22 46q2 14 0 26M-22 48q-2 12 0 24'],
      [JET, dot(10, 67, 0.4)],
    ],
  },
  Duke: {
    skin: '#f2bf98',
    brows: '#a06a14',
    jaw: 18,
    chin: 9,
    breadth: 1,
    over: [
      ['#f0c044', 'M-19 54l-4-10q-4-15 1-22C-24 6-4 2 12 6q18 1 14 16-1 12-3 22l-4 10-1-15-3-8Q2 27-5 33l-10-3-3 9z'],
      ['none', 'M-14 29Q-15 14 2 11M-5 32Q-5 18 14 14M7 28q5-7 15-7M0 80v4'],
      [SHINE, 'M-19 20q3-10 16-11-10 4-13 13z'],
    ],
  },
  Imani: {
    skin: '#8d5436',
    brows: JET,
    jaw: 15,
    chin: 5,
    breadth: 0.98,
    lips: '#742a2c',
    behind: [
      [JET, curls(36, 33, 29, 16)],
      ['#ffffff22', 'M-28 28q4-15 20-17-12 6-15 18z'],
    ],
    over: [
      ['#ffb020', 'M-22 44Q-23 20 0 20t22 24Q16 30 0 30t-22 14z'],
      ['#c0281caa', 'M-15 27l5 3-1-6zM-3 22l3 6 3-6zM15 27l-5 3 1-6z'],
      [GOLD, ring(23, 66, 5.5), 'both'],
    ],
  },
  Kenji: {
    skin: '#ecc59a',
    brows: JET,
    jaw: 15,
    chin: 5,
    breadth: 0.97,
    over: [
      [
        JET,
        'M-20 53l-4-12-5-2 4-7-5-7 9-2-2-10 11 3 5-10 7 8 10-6 2 10 11-1-4 9 8 5-6 5 2 6-5 1-3 10-3-17-6 4-1-8-8 8-1-8-10 9 1-9-7 7z',
      ],
      ['#6f8cff55', 'M-17 25l7-4 5-7 4 8 9-5-4 8-9-1z'],
      ['#bfe6ff44', 'M2 47h17v9H3z', 'both'],
      ['none', 'M0 50h2l1 6h15l1-9H2v3M19 49h3', 'both'],
    ],
  },
  Rico: {
    skin: '#cf8f5c',
    brows: JET,
    jaw: 17,
    chin: 7,
    breadth: 1,
    grins: true,
    behind: [['#33211b', curls(54, 25, 32, 14)]],
    over: [
      ['#33211b', 'M-19 58l-4-14C-29 8 29 8 23 44l-4 14-1-18q-3-9-11-9-4 2-3 5t4 2q-3 4-7 1t-1-8q-15-2-18 9z'],
      [SHINE, 'M-17 27q6-9 18-7-10 1-15 8z'],
      ['#5a2a6e', 'M0 48q10-3 20 0 0 12-8 12T2 50H0z', 'both'],
      ['#ff9a5c99', 'M-16 49h4l-4 8-2-3zM7 49h4l-3 8-3-3z'],
      [JET, 'M1 67q6-1 10 2-6 0-10-1z', 'both'],
    ],
  },
  Widow: {
    skin: '#e6d6d2',
    brows: JET,
    jaw: 13,
    chin: 3,
    breadth: 0.94,
    lips: '#c0122c',
    behind: [[JET, 'M-26 42C-28 6 28 6 26 42q1 28 9 58h-70q8-30 9-58z']],
    over: [
      ['none', 'M-20 37L21 58'],
      [JET, 'M3 46q8-1 14 3 0 10-7 10t-7-13z'],
      [
        JET,
        'M0 36Q8 25 15 33q7 14 3 34-1 20 7 38l6-8q-5-30-5-55C28 6-28 6-26 42q0 25-5 55l6 8q8-18 7-38-4-20 3-34 7-8 15 3z',
      ],
      [SILVER, 'M-3 31Q-8 14-18 23q-9 14-5 55 0-36 7-48 5-6 13 1z'],
    ],
  },
  Roxy: {
    skin: '#f8cdae',
    brows: '#8c2410',
    jaw: 15,
    chin: 5,
    breadth: 0.98,
    lips: '#d8362c',
    behind: [['#b33212', curls(50, 32, 39, 17)]],
    under: [FRECKLES],
    over: [
      [GINGER, 'M-21 66q-12-10-6-27C-30 8 26 4 27 36q7 16-6 30 2-14-4-23-6-3-7-12-3 9-15 10l3-6q-6 7-15 8-6 9-4 23z'],
      ['#ffb05a99', 'M-21 32q4-14 20-14-12 5-15 14zM12 20q9 4 11 15-4-8-11-15'],
      ['#f6e7c8', 'M-6 56l11-2 1 4-11 2z'],
    ],
  },
  Fuse: {
    skin: '#ead0ae',
    brows: '#2c6a1c',
    jaw: 14,
    chin: 4,
    breadth: 0.93,
    grins: true,
    under: [
      [SHADE, 'M-21 48C-23 12 23 12 21 48q-2-16-12-16H-9q-10 0-12 16z'],
      ['#46205a77', dot(10, 52, 6), 'both'],
    ],
    over: [
      ['#6fe02a', 'M-6 34l-11-24 9 6-3-15 8 10 4-11 4 12 8-9-2 15 8-5L6 34 0 37z'],
      [SHADE, 'M0 37l3-22 2-3 8-9-2 15 8-5L6 34z'],
      [SILVER, ring(24, 60, 3.4) + ring(-24, 60, 3.4) + dot(0, 80, 1.2) + dot(16, 41, 1.1)],
    ],
  },
  'Big Sal': {
    skin: '#e6a47c',
    brows: '#4a2c18',
    jaw: 22,
    chin: 13,
    breadth: 1.14,
    behind: [['#c8201c', 'M20 36l13-5-3 9 5 11-13-7z']],
    under: [STUBBLE],
    over: [
      ['#c8201c', 'M-22 43C-24 11 24 11 22 43Q0 33-22 43z'],
      [
        '#ffffffcc',
        dot(-13, 32, 1.3) +
          dot(-4, 30, 1.3) +
          dot(5, 30, 1.3) +
          dot(14, 32, 1.3) +
          dot(-8, 24, 1.1) +
          dot(1, 23, 1.1) +
          dot(9, 24, 1.1),
      ],
      ['#5c381e', 'M0 65q11-2 13 6l1 14H9L8 72q-4-3-8-2-4-1-8 2l-1 13h-5l1-14q2-8 13-6z'],
    ],
  },
  Preacher: {
    skin: '#d9a784',
    brows: GREY,
    jaw: 16,
    chin: 6,
    breadth: 0.95,
    behind: [[GREY, 'M-23 38h46l4 38-10-4h-34l-10 4z']],
    under: [
      ['#e4e2de', 'M-21 56q6 12 13 10H8q7 2 13-10 2 26-11 38l-3-2-7 13-7-13-3 2q-13-12-11-38z'],
      ['none', 'M5 80q1 6-2 13M13 72q1 7-2 13M6 56q5 2 9 0', 'both'],
    ],
    over: [
      [GREY, 'M0 65q9-1 14 10-8-2-14-5z', 'both'],
      [SHADE, 'M-21 38h42v7q-21-4-42 0z'],
      [JET, 'M-40 37q10-6 20-6l2-19q18-6 36 0l2 19q10 0 20 6-40 8-80 0z'],
      ['#7a5aa8', 'M-20 26q20 4 40 0v5q-20 4-40 0z'],
    ],
  },
  Mabel: {
    skin: '#eebfa2',
    brows: '#8a8684',
    jaw: 18,
    chin: 6,
    breadth: 1,
    lips: '#c85a6a',
    behind: [['#dcd6e6', curls(42, 27, 27, 14)]],
    under: [WRINKLES, ['#e8506044', dot(14, 63, 4), 'both']],
    over: [
      ['#7a4a26', 'M-22 58l-2-16C-25 9 25 9 24 42l-2 16-3-18q-19-7-38 0z'],
      [JET, 'M-23 29h46l1 5h-48z'],
      [GOLD, dot(9, 29, 8), 'both'],
      ['#7fd0e8', dot(9, 29, 5.5), 'both'],
      ['#ffffffbb', 'M-12 30l4-5 2 1-5 6zM6 30l4-5 2 1-5 6z'],
      ['#fff', dot(23, 62, 2), 'both'],
    ],
  },
  Ox: {
    skin: '#c98a62',
    brows: JET,
    jaw: 22,
    chin: 13,
    breadth: 1.2,
    under: [
      [JET, 'M-22 52q4 14 13 14 9-3 18 0 9 0 13-14 5 24-6 36l-4-1-5 7-7-3-7 3-5-7-4 1q-11-12-6-36z'],
      ['#c98a62', 'M-9 75q0-6 9-6t9 6q0 4-9 4t-9-4z'],
      [SHINE, 'M-15 33q3-8 13-9-7 4-9 10z'],
    ],
    over: [
      ['none', 'M14 28L8 43m2-11l5 2m-7 3l5 2M12 57l-1 5'],
      [GOLD, ring(0, 67, 3.4)],
    ],
  },
  'Tank Top': {
    skin: '#74442c',
    brows: '#17120f',
    jaw: 21,
    chin: 11,
    breadth: 1.1,
    grins: true,
    under: [STUBBLE],
    over: [
      [JET, 'M-20 54l-2-14 1-19 3-4 4 1 3-2 4 1 4-1 4 1 4-1 4 1 4-1 4 1 4 4 1 19-2 14-3-15v-7h-34v7z'],
      ['#ffffff22', 'M-17 20h18l-14 3-1 5h-4z'],
      ['#f4f1ea', 'M-22 33q22-5 44 0v7q-22-5-44 0z'],
      ['#e8281edd', 'M-21 35.5q21-5 42 0v2q-21-5-42 0z'],
      [SILVER, dot(23, 59, 1.4)],
    ],
  },
  Pip: {
    skin: '#fbd5b4',
    brows: '#8a5424',
    jaw: 15,
    chin: 5,
    breadth: 0.95,
    grins: true,
    behind: [
      ['#1648b0', 'M-8 24l38-6q8 6 1 11l-12 9z'],
      ['#a8662c', 'M20 38l10 6-5 2 4 6-8 1z', 'both'],
    ],
    under: [FRECKLES, ['#f0506044', dot(14, 63, 4), 'both']],
    over: [
      ['#2a72f0', 'M-22 41C-25 9 25 9 22 41Q0 33-22 41z'],
      [SHINE, 'M-17 29q4-9 14-9-8 3-11 10z'],
      ['#a8662c', 'M-8 36q0-10 8-10t8 10l3 5-7-3-3 5-3-5-7 3z'],
    ],
  },
};
