// The part of the dash that never moves: the glossy arch and the faces of its two dials (V7). 680 units by 150.

import type { VNode } from 'preact';
import { type Scale, SWEEP_DEG } from './readings.ts';

const ARCH = 'M0 151C6 104 44 66 132 40 200 18 262 5 340 5S480 18 548 40C636 66 674 104 680 151';
const REV_FIGURES = [0, 2, 4, 6, 8, 10, 12];
const RED_LINE = 0.85;
const MARKS = 24;

function around(share: number, radius: number): [x: number, y: number] {
  const angle = ((share - 0.5) * SWEEP_DEG * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function Dial({ x, figures, redFrom }: { x: number; figures: number[]; redFrom?: number }): VNode {
  const marks = Array.from({ length: MARKS + 1 }, (_, mark) => mark / MARKS);
  const lines = (every: number, inner: number): string =>
    marks.map((share, mark) => (mark % every ? '' : `M${around(share, inner)}L${around(share, 54)}`)).join('');
  return (
    <g transform={`translate(${x} 86)`}>
      <circle r="64" fill="#000" />
      <circle r="60" fill="url(#dash-chrome)" />
      <circle r="56" fill="url(#dash-face)" stroke="#0a0a0a" stroke-width="1.5" />
      {redFrom && (
        <path
          d={`M${around(redFrom, 51)}A51 51 0 0 1 ${around(1, 51)}`}
          fill="none"
          stroke="#d8281a"
          stroke-width="8"
        />
      )}
      <path d={lines(1, 50)} stroke="#2a241c" stroke-width="1.1" />
      <path d={lines(4, 46)} stroke="#17120f" stroke-width="2.4" />
      {figures.map((figure, index) => {
        const [across, down] = around(index / (figures.length - 1), 35);
        return (
          <text key={figure} x={across} y={down + 5}>
            {figure}
          </text>
        );
      })}
      <path d="M-50-16A52 52 0 0 1 34-40Q-18-38-50-16" fill="#fff" opacity=".35" />
    </g>
  );
}

function Stops({ colours }: { colours: Record<number, string> }): VNode[] {
  return Object.entries(colours).map(([at, colour]) => <stop key={at} offset={`${at}%`} stop-color={colour} />);
}

export function Fairing({ scale: { dialTop, dialStep } }: { scale: Scale }): VNode {
  const speeds = Array.from({ length: dialTop / dialStep + 1 }, (_, step) => step * dialStep);
  return (
    <svg class="dash-fairing" viewBox="0 0 680 150" aria-hidden="true">
      <linearGradient id="dash-paint" x2="0" y2="1">
        <Stops colours={{ 0: '#34353f', 22: '#15151b', 60: '#08080b', 100: '#0d0d11' }} />
      </linearGradient>
      <linearGradient id="dash-gloss">
        <Stops
          colours={{ 0: '#94aefa00', 14: '#b9c9ff80', 30: '#fff', 48: '#b9c9ff50', 76: '#c5d0f2a0', 100: '#94aefa00' }}
        />
      </linearGradient>
      <linearGradient id="dash-chrome" x2=".4" y2="1">
        <Stops colours={{ 0: '#fff', 30: '#9aa3b5', 52: '#2c2e36', 72: '#c9ccd6', 100: '#55565e' }} />
      </linearGradient>
      <radialGradient id="dash-face" cy=".56">
        <Stops colours={{ 0: '#f6eed6', 72: '#ece0be', 100: '#b5a57c' }} />
      </radialGradient>
      <path d={ARCH} fill="url(#dash-paint)" stroke="#000" stroke-width="3" />
      <g fill="none" stroke="url(#dash-gloss)" transform="translate(340 151) scale(.986 .965) translate(-340 -151)">
        <path d={ARCH} stroke-width="9" opacity=".16" />
        <path d={ARCH} stroke-width="2.2" />
      </g>
      <Dial x={226} figures={speeds} />
      <Dial x={454} figures={REV_FIGURES} redFrom={RED_LINE} />
    </svg>
  );
}
