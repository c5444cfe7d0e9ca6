// What is said about the bikes and the rivals.

import type { ShopBike } from '../../../sim/career/bikes.ts';

export const CLASS_NAMES: Record<ShopBike['shape'], string> = {
  rat: 'Rat bikes',
  sport: 'Sport bikes',
  super: 'Superbikes',
};

export const DEALER_LINES: Record<string, string> = {
  stray: 'Three owners, two of them careful. It starts.',
  ferret: 'Weighs nothing and goes round anything. Do not lean on people.',
  mule: 'Quick in a straight line, and has opinions about the other kind.',
  terrier: 'First out of every hairpin, and yapping about it.',
  anvil: 'Other bikes bounce off it. So do small buildings.',
  swift: 'Your first fairing. Tidy, willing and easy to trust.',
  longhorn: 'The most speed for the money, if you start braking yesterday.',
  banshee: 'Ordinary, until you open the bottle.',
  stiletto: 'Built for mountain roads by someone who hated straights.',
  corsair: 'Does everything well and knows it.',
  freight: 'Arrives on time, through whatever is in the way.',
  lancet: 'A track bike with a number plate taped on.',
  wildfire: 'Ten bottles and no sense of proportion.',
  meridian: 'Holds a line as if the road were a rail.',
  halcyon: 'There is nothing after this one.',
};

/** What each rival is like, and what they say once they have it in for the player. */
export const RIVAL_LINES: Record<string, readonly [character: string, threat: string]> = {
  Vesper: ['Has never used her mirrors. Never had to.', 'Now I know your name. Bad luck.'],
  Duke: ['Father bought the bike. Father will hear of this.', 'That trophy had my name on it. Engraved.'],
  Imani: ['Races for the cheque and is home by six.', 'You are costing me money.'],
  Kenji: ['Knows every bend to two decimal places.', 'I have worked out where you will land.'],
  Rico: ['Waves to the crowd, whether or not there is one.', 'You made me look bad. Me!'],
  Widow: ['Three husbands, three bikes. She forgets nothing.', 'No hurry, dear. I can wait.'],
  Roxy: ['Furious in a second, friends again by the bridge.', 'Come here. No, closer.'],
  Fuse: ['Short one. Already lit.', 'Tick, tick, tick.'],
  'Big Sal': ['Takes the lane, then takes yours.', 'This road is not big enough for me.'],
  Preacher: ['Slow to anger, slower to forgive.', 'I have picked out a hymn for you.'],
  Mabel: ['Was racing here when it was gravel.', 'Somebody should have taught you manners.'],
  Ox: ['Thinks the race is the bit between the fights.', 'Hold still.'],
  'Tank Top': ['Skips leg day. Never skips you.', 'Left arm or right? You choose.'],
  Pip: ['Passed the test in March, at the fifth go.', 'I thought we were friends!'],
};
