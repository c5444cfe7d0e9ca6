// A scripted player. It has only a player's controls, and sees the race 250 ms late: it watches a second
// world that runs that far behind, and allows for what its own hands have done since.
import { TICK_S, ticks } from '../../sim/clock.ts';
import { BRAKE, FOOT, HAND, lockOf, NITRO, steering, THROTTLE } from '../../sim/controls.ts';
import { NOBODY } from '../../sim/events.ts';
import { ATTACK } from '../../sim/fight/attacks.ts';
import { closestOpponent, handAttack } from '../../sim/fight/reach.ts';
import { approach, clamp, sideOf } from '../../sim/maths.ts';
import { createRace } from '../../sim/race.ts';
import { purpose, random } from '../../sim/random.ts';
import { carryMps, fullLockMps } from '../../sim/riding/steering.ts';
import { bendPace } from '../../sim/rivals/arcade-temper.ts';
import { dodge } from '../../sim/rivals/dodge.ts';
import { isWorthKicking } from '../../sim/rivals/duel.ts';
import { curvatureAt } from '../../sim/road/course.ts';
import { isOver, standings } from '../../sim/standings.ts';
import { step } from '../../sim/step.ts';
import { createWorld, isInPlay } from '../../sim/world.ts';

export const LATE_TICKS = ticks(0.25);
const KEY_RAMP_S = 0.2;
const WHIM = purpose('whim');

export const STYLES = {
  /** Looks away from the road two fifths of the time, wanders, is timid in bends, and flails at whoever is near. */
  careless: { inattention: 0.4, wanderM: 5, nerve: 0.8, fights: 'flails' },
  skilled: { inattention: 0.15, wanderM: 2, nerve: 0.92, fights: 'well' },
  /** The skilled player with their hands on the bars. */
  peaceful: { inattention: 0.15, wanderM: 2, nerve: 0.92, fights: 'never' },
  /** Hardly looks and never brakes. */
  reckless: { inattention: 0.8, wanderM: 7, nerve: 3, fights: 'flails' },
};

function press(race, world, style, whim) {
  const me = world.riders[0];
  const foe = closestOpponent(world, me);
  if (!foe || style.fights === 'never') return 0;
  const aside = Math.abs(foe.bike.across - me.bike.across);
  const aheadIn = (seconds) =>
    Math.abs(foe.bike.along - me.bike.along + (foe.bike.speed - me.bike.speed) * (0.25 + seconds));
  if (style.fights === 'flails') return aheadIn(0) < 2 && aside < 2.5 && whim(1, 3) < 0.05 ? HAND : 0;
  if (race.entrants[foe.index].kind === 'cop' && foe.mind.plan !== 'chase') return 0;
  // The wind-up is long enough to time a snatch from, even seen late.
  if (me.fight.weapon === 'none' && (foe.fight.attack === 'club' || foe.fight.attack === 'chain')) {
    const seen = world.tick - foe.fight.attackTick + LATE_TICKS;
    if (seen <= 39)
      return seen === 29 + Math.floor(10 * random(race.setup.seed, WHIM, 4, foe.fight.attackTick)) ? HAND : 0;
  }
  const reaches = (kind) =>
    aheadIn(ATTACK[kind].landsS) < ATTACK[kind].reachAlongM && aside < ATTACK[kind].reachAcrossM;
  if (
    reaches('boot') &&
    (me.fight.stamina < 45 || isWorthKicking(race, world, foe, sideOf(foe.bike.across - me.bike.across)))
  )
    return FOOT;
  return reaches(handAttack(me)) ? HAND : 0;
}

/** Returns a function that gives the controls for each tick in turn. `device` is 'keys' or 'analogue'. */
export function createPlayer(race, styleName, device) {
  const style = STYLES[styleName];
  const [racer] = race.entrants;
  const world = createWorld(race);
  const made = [];
  const mind = { ...world.riders[0].mind, foe: NOBODY };
  const whim = (everyTicks, what) => random(race.setup.seed, WHIM, what, Math.floor(made.length / everyTicks));
  let key = 0;
  let lock = 0;

  function decide() {
    const me = world.riders[0];
    if (!isInPlay(me)) return THROTTLE;
    const { along, across, speed, shove } = me.bike;
    const full = fullLockMps(racer, speed);
    const carryAt = (late) =>
      carryMps(curvatureAt(race.course, along + speed * late * TICK_S), speed, racer.drivetrain.tyre);
    let here = across;
    for (let late = 0; late < LATE_TICKS; late++) {
      here += (lockOf(made[made.length - LATE_TICKS + late - 3] ?? 0) * full + carryAt(late) + shove * 0.8) * TICK_S;
    }
    if (made.length % 6 === 0) {
      mind.line = 2.4 + style.wanderM * (2 * whim(240, 1) - 1);
      mind.pace = bendPace(race.course, racer, along + speed * 0.25, style.nerve);
      const foe = style.fights === 'well' && me.fight.stamina > 45 ? closestOpponent(world, me) : undefined;
      const level = foe && foe.index < race.competitors && Math.abs(foe.bike.along - along) < 2;
      if (level) mind.line = clamp(foe.bike.across + 1.3 * sideOf(across - foe.bike.across), -5, 5.5);
      const nearRoadblock = race.course.roadblock !== null && Math.abs(race.course.roadblock - along) < 300;
      if (whim(100, 2) >= style.inattention || (nearRoadblock && style.inattention < 0.5)) dodge(race, world, me, mind);
    }
    const wanted = ((mind.line - here) * 2.6 - carryAt(LATE_TICKS + 4) - shove * 0.5) / full;
    // Sparks are the warning to ease off.
    const most = Math.abs(me.handling.lean) > 0.7 ? 0.75 : 1;
    if (device === 'keys') {
      const short = clamp(wanted, -most, most) - lock;
      if (made.length % 3 === 0) key = Math.abs(wanted) > 0.1 && short * wanted >= 0 ? Math.sign(wanted) : 0;
      lock = approach(lock, key, TICK_S / KEY_RAMP_S);
    } else {
      lock = approach(lock, clamp(wanted, -most, most), 6 * TICK_S);
    }
    const flatOut = mind.pace >= racer.bike.topMps;
    const brakes = !flatOut && speed > mind.pace + 2;
    const burns = flatOut && speed > 0.8 * racer.bike.topMps && whim(600, 5) < 0.5;
    return steering(lock) | (brakes ? BRAKE : THROTTLE) | (burns ? NITRO : 0) | press(race, world, style, whim);
  }

  return () => {
    if (made.length > LATE_TICKS) step(race, world, [made[world.tick]], []);
    made.push(decide());
    return made.at(-1);
  };
}

/** Rides a whole solo race. `watch` is called after every tick. */
export function playRace(setup, styleName, device = 'keys', watch = (_race, _world) => {}) {
  const race = createRace(setup);
  const world = createWorld(race);
  const player = styleName === 'throttle' ? () => THROTTLE : createPlayer(race, styleName, device);
  const events = [];
  const inputs = [];
  while (!isOver(world)) {
    inputs.push(player());
    step(race, world, inputs.slice(-1), events);
    watch(race, world);
  }
  const table = standings(race, world);
  const mine = table.find(({ rider }) => rider === 0);
  return {
    race,
    world,
    events,
    inputs,
    standings: table,
    mine,
    qualified: mine.outcome === 'finished' && mine.place <= 3,
  };
}
