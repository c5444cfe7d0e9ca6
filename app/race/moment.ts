// How the dash and other overlays follow a race: the frame loop calls them directly, and nothing is re-rendered.

import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Cast } from '../../sim/cast.ts';
import type { RaceEvent } from '../../sim/events.ts';
import type { Frame } from '../../sim/frame.ts';

export interface Moment {
  cast: Cast;
  frame: Frame;
  /** The rider being followed. */
  rider: number;
  /** Those that are new since the last moment. */
  events: readonly RaceEvent[];
  /** Since the last moment; 0 when a held picture is drawn again. */
  elapsedS: number;
}

export type Onlooker = (moment: Moment) => void;

export const Onlookers = createContext(new Set<Onlooker>());

/** Inside a RaceView, calls `look` for each frame that is drawn. */
export function useEachFrame(look: Onlooker): void {
  const onlookers = useContext(Onlookers);
  const latest = useRef(look);
  latest.current = look;
  useLayoutEffect(() => {
    const onlooker: Onlooker = (moment) => latest.current(moment);
    onlookers.add(onlooker);
    return (): void => void onlookers.delete(onlooker);
  }, [onlookers]);
}

/** Keeps the element's text node, since a new one costs a new style and layout box. */
export function write(element: Element | null, text: string): void {
  const node = element?.firstChild as Text | null | undefined;
  if (!node || !text) element?.replaceChildren(...(text ? [text] : []));
  else if (node.data !== text) node.data = text;
}

export function mark(element: Element | null, attribute: string, value: string): void {
  if (element && element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}
