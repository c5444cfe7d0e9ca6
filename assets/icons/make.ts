// Draws the home-screen icons from helmet.svg: `node .scripts/run.mjs assets/icons/make.ts`.

import { readFileSync } from 'node:fs';
import { launchChromium } from '../../spec/browser/chromium.ts';

const STAR_POINTS = 13;
/** A launcher may crop a maskable icon to a circle of 0.8 of its width. iPhones round the corners themselves. */
const ICONS = [
  { file: 'icon-192', sizePx: 192, corner: 22, scale: 1 },
  { file: 'icon-512', sizePx: 512, corner: 22, scale: 1 },
  { file: 'maskable-512', sizePx: 512, corner: 0, scale: 0.84 },
  { file: 'apple-180', sizePx: 180, corner: 0, scale: 1 },
];

const helmet = readFileSync('assets/icons/helmet.svg', 'utf8').replace(
  '<svg',
  '<svg x="13" y="14" width="72" height="72"',
);

function star(outer: number, inner: number): string {
  return Array.from({ length: STAR_POINTS * 2 }, (_, index): string => {
    const angle = (index * Math.PI) / STAR_POINTS + 0.2;
    const radius = index % 2 ? inner : outer * (index % 6 === 0 ? 1.14 : 1);
    return `${50 + radius * Math.cos(angle)},${50 + radius * Math.sin(angle)}`;
  }).join(' ');
}

function drawing(corner: number, scale: number): string {
  return `<svg viewBox="0 0 100 100" style="display:block;border-radius:${corner}%">
    <rect width="100" height="100" fill="#d42c14"/>
    <g transform="translate(50 50) scale(${scale}) translate(-50 -50)">
      <polygon points="${star(72, 45)}" fill="#f85c28"/>
      <polygon points="${star(47, 34)}" fill="#ffd21f" stroke="#17120f" stroke-width="1.6" stroke-linejoin="round"/>
      ${helmet}
    </g>
  </svg>`;
}

const browser = await launchChromium();
const page = await browser.newPage();
for (const { file, sizePx, corner, scale } of ICONS) {
  await page.setViewportSize({ width: sizePx, height: sizePx });
  await page.setContent(`<body style="margin:0">${drawing(corner, scale)}`);
  await page.screenshot({ path: `app/public/install/${file}.png`, omitBackground: true });
}
await browser.close();
