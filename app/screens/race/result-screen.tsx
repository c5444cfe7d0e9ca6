// The end of a race: its word on a spiked star, the place, what it won or cost, and the standings (H4, V19).

import './result.css';
import { useStore } from '@nanostores/preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Cast } from '../../../sim/cast.ts';
import type { Frame } from '../../../sim/frame.ts';
import { ROADS } from '../../../sim/road/roads.ts';
import type { Standing } from '../../../sim/standings.ts';
import type { Verdict } from '../../save/results.ts';
import { $settings } from '../../save/settings.ts';
import { Sticker } from '../kit/card.tsx';
import { Helmet } from '../kit/helmet.tsx';
import { raceTime, shortDistance } from '../kit/wording.ts';
import { consequences, OUTCOME_WORDS, placeInWords } from './result-wording.ts';

const SPIKES = 18;
/** Every spike a little different, as if torn from a comic. */
const STAR = Array.from({ length: 2 * SPIKES }, (_, corner): string => {
  const angle = (corner * Math.PI) / SPIKES;
  const reach = corner % 2 ? 0.62 : 1 - ((corner * 7) % 5) * 0.045;
  return `${(150 * reach * Math.sin(angle)).toFixed(1)},${(-90 * reach * Math.cos(angle)).toFixed(1)}`;
}).join(' ');

function Star({ word, finished }: { word: string; finished: boolean }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // Not a button: the key or thumb that was racing a moment ago must not press anything.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class={`star ${finished ? 'finished' : ''}`}>
      <svg viewBox="-156 -96 312 192" aria-hidden="true">
        <polygon points={STAR} />
        <polygon points={STAR} transform="rotate(180) scale(.76)" />
      </svg>
      <h1 ref={heading} tabIndex={-1} class={word.length > 9 ? 'long' : ''}>
        {word}
      </h1>
    </div>
  );
}

interface StandingsProps {
  cast: Cast;
  standings: readonly Standing[];
  /** The player, or null for a watcher. */
  rider: number | null;
  /** The race's last frame, which tells how far those still on the road had left to go. */
  frame?: Frame | null;
}

function Standings({ cast, standings, rider, frame }: StandingsProps): VNode {
  const { units } = useStore($settings);
  function ending({ rider, outcome, seconds }: Standing): string {
    if (outcome === 'finished' && seconds) return raceTime(seconds);
    if (outcome !== 'racing' || !frame) return OUTCOME_WORDS[outcome];
    return `${shortDistance(cast.course.length - frame.riders[rider].body.along, units)} to go`;
  }
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    const own = sheet.current?.querySelector<HTMLElement>('[aria-current]');
    const height = sheet.current?.clientHeight ?? 0;
    if (own && own.offsetTop + 2 * own.offsetHeight > height) sheet.current?.scrollTo(0, own.offsetTop - height / 2);
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={sheet} class="card standings" aria-label="Standings" tabIndex={0}>
      <h2>
        {ROADS[cast.setup.road].name} · Level {cast.setup.level}
      </h2>
      <table class="sheet">
        <thead>
          <tr>
            <th>
              <abbr title="Place">#</abbr>
            </th>
            <th>Rider</th>
            <th>
              <abbr title="Knock-offs">KO</abbr>
            </th>
            <th>Time</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((line) => (
            <tr key={line.rider} aria-current={line.rider === rider || undefined}>
              <td>{line.place}</td>
              <th scope="row">
                <Helmet leathers={cast.entrants[line.rider].leathers} />
                <bdi>{line.name}</bdi>
                {line.rider === rider && <small> (you)</small>}
              </th>
              <td>{line.knockOffs || ''}</td>
              <td>{ending(line)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface ResultScreenProps extends StandingsProps {
  /** What the save made of the race, if it was recorded. */
  verdict?: Verdict | null;
  /** Replaces the word on the star. */
  heading?: string;
  actions?: ComponentChildren;
  /** More lines, under the place. */
  children?: ComponentChildren;
}

export function ResultScreen(props: ResultScreenProps): VNode {
  const { cast, standings, rider, verdict, heading, actions, children } = props;
  const own = standings.find((line) => line.rider === rider);
  const finish = own?.outcome === 'finished' && verdict?.word !== 'Race stopped' ? own : null;
  const won = finish?.place === 1 && standings.length > 1;
  const word = heading ?? (won ? 'Winner!' : (verdict?.word ?? (own ? OUTCOME_WORDS[own.outcome] : 'Race over')));
  return (
    <main class="result" data-menu>
      <div class="result-news">
        <Star word={word} finished={finish !== null} />
        {finish && (
          <p class="result-place">
            {standings.length > 1 && `${placeInWords(finish.place)} place · `}
            {raceTime(finish.seconds ?? 0)} {verdict?.best && <Sticker tone="green">Best time</Sticker>}
          </p>
        )}
        {own?.outcome === 'out-of-time' && <p>The road closed before you reached the finish.</p>}
        {verdict && consequences(verdict).map((line) => <p key={line}>{line}</p>)}
        {children}
      </div>
      <Standings cast={cast} standings={standings} rider={rider} frame={props.frame} />
      <div class="row result-actions">{actions}</div>
    </main>
  );
}
