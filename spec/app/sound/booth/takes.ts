// Recordings of the real audio graph, made with OfflineAudioContext.
import { type Clips, Desk, toBuffer } from '../../../../app/sound/desk.ts';
import { Effects } from '../../../../app/sound/effects.ts';
import { Music } from '../../../../app/sound/music.ts';
import { perform } from '../../../../app/sound/synth/band.ts';
import { makeClips } from '../../../../app/sound/synth/clips.ts';
import { buildKit } from '../../../../app/sound/synth/drums.ts';
import { RATE_HZ } from '../../../../app/sound/synth/signal.ts';
import { SONGS } from '../../../../assets/songs/songs.ts';
import { createFrame } from '../../../../online/protocol/frames.ts';
import type { BikeShape } from '../../../../sim/cast.ts';
import { ticks } from '../../../../sim/clock.ts';
import { ATTACKS, EVENT_KINDS, type RaceEvent } from '../../../../sim/events.ts';
import { createRace } from '../../../../sim/race.ts';
import { botControls } from '../../../../sim/rivals/bot.ts';
import { type RoadId, soloSetup } from '../../../../sim/setup.ts';
import { step } from '../../../../sim/step.ts';
import { writeFrame } from '../../../../sim/view.ts';
import { createWorld } from '../../../../sim/world.ts';
import { eventOf, scene } from '../scene.ts';

const FRAME_S = 0.032;
const kit = buildKit();
const clips: Clips = new Map();

type Script = (seconds: number) => readonly RaceEvent[] | undefined;

async function record(seconds: number, road?: RoadId, race?: ReturnType<typeof scene>, script?: Script) {
  if (race && clips.size === 0) for (const [name, signal] of makeClips(kit)) clips.set(name, toBuffer([signal]));
  const context = new OfflineAudioContext(2, Math.round(seconds * RATE_HZ), RATE_HZ);
  const desk = new Desk(context, clips, { music: 1, effects: 1 });
  if (road) {
    let take = 0;
    const music = new Music(desk, (request) => {
      take = request.take;
    });
    music.play(road);
    const bars = perform(SONGS[road], kit);
    for (let at = 0; at < seconds; at += 240 / SONGS[road].bpm) music.queue(take, bars.next().value);
  }
  const effects = new Effects(desk);
  for (let index = 0; race && (index + 1) * FRAME_S < seconds; index++) {
    context.suspend(index * FRAME_S).then(() => {
      effects.play(race.cast, race.frame, 0, script?.(index * FRAME_S) ?? []);
      return context.resume();
    });
  }
  const sound = await context.startRendering();
  return [sound.getChannelData(0), sound.getChannelData(1)];
}

export const takes = {
  song: (road: RoadId, seconds: number) => record(seconds, road),

  /** The start of a real race, ridden by a bot. */
  race(seconds: number, withMusic: boolean) {
    const cast = createRace(soloSetup('gold-town', 3, 7, 'Ear'));
    const world = createWorld(cast);
    const { frame } = createFrame(cast);
    return record(seconds, withMusic ? cast.setup.road : undefined, { cast, frame }, (now) => {
      const events: RaceEvent[] = [];
      while (world.tick <= ticks(now)) step(cast, world, [botControls(cast, world, 0)], events);
      writeFrame(cast, world, frame);
      return events;
    });
  },

  /** Pulls for five seconds, through `gears` if it has any, then coasts for two. */
  sweep(shape: BikeShape, gears: number) {
    const race = scene(1, 0, shape);
    const { bike } = race.frame.riders[0];
    return record(7, undefined, race, (seconds) => {
      const pace = seconds < 5 ? seconds / 5 : 1 - (seconds - 5) / 2;
      const gear = Math.min(gears, Math.floor(pace * gears) + 1);
      Object.assign(bike, {
        speed: 1 + 30 * pace,
        throttle: seconds < 5,
        gear,
        revs: gear ? (pace * gears) / gear : pace,
      });
      return [];
    });
  },

  /** Something goes by at 60 m/s, and is level after two seconds. The listener's own bike is down, and silent. */
  pass(what: 'bike' | 'cop' | 'car') {
    const race = scene(what === 'car' ? 1 : 2, what === 'car' ? 1 : 0);
    const [listener, other] = race.frame.riders;
    Object.assign(listener.bike, { speed: 0, fallen: 1 });
    if (other) other.status.siren = what === 'cop';
    return record(4, undefined, race, (seconds) => {
      if (other) Object.assign(other.bike, { along: 60 * (seconds - 2), across: 3, speed: 60 });
      else Object.assign(race.frame.cars[0], { along: 60 * (2 - seconds), speed: 60 });
      return [];
    });
  },

  /** A second of riding, with the bike changed as given. */
  ride(changes: object) {
    const race = scene(1, 0);
    Object.assign(race.frame.riders[0].bike, changes);
    return record(1, undefined, race);
  },

  /** Each event in turn, a second apart, in silence. */
  events(events: RaceEvent[]) {
    const race = scene(1, 0);
    Object.assign(race.frame.riders[0].bike, { speed: 0, fallen: 1 });
    let played = 0;
    return record(events.length, undefined, race, (seconds) => (seconds >= played + 0.3 ? [events[played++]] : []));
  },

  /** A full grid on nitro against a wall, under music, with every event at once three times a second. */
  pileUp() {
    const race = scene(30, 4);
    for (const { bike, status } of race.frame.riders) {
      Object.assign(bike, { nitro: true, scrape: 1, lean: 1, revs: 1, speed: 90 });
      status.siren = true;
    }
    const all = [...ATTACKS.map((attack) => eventOf('blow', attack)), ...EVENT_KINDS.map((kind) => eventOf(kind))];
    return record(4, 'red-canyon', race, (seconds) => (Math.round(seconds / FRAME_S) % 10 === 0 ? all : []));
  },
};
