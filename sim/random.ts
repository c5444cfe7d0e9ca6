// Randomness keyed by seed, purpose, subject and moment. There is no stream to fall out of step with,
// so a wrong guess about one rider cannot reshuffle the field.

export function mix(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ value, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return mixed ^ (mixed >>> 13);
}

/** Names what a draw is for: `const SWING = purpose('swing')`. */
export function purpose(name: string): number {
  let hash = 1;
  for (let index = 0; index < name.length; index++) hash = mix(hash, name.charCodeAt(index));
  return hash;
}

/** A number in [0, 1), always the same for the same keys. All keys are integers. */
export function random(seed: number, why: number, who = 0, when = 0): number {
  return (mix(mix(mix(mix(0x51ed270b, seed), why), who), when) >>> 0) / 0x100000000;
}

export function pick<T>(items: readonly T[], share: number): T {
  return items[Math.floor(share * items.length)];
}

export function shuffled<T>(items: readonly T[], seed: number, why: number): T[] {
  const deck = [...items];
  for (let index = deck.length - 1; index > 0; index--) {
    const other = Math.floor(random(seed, why, index) * (index + 1));
    [deck[index], deck[other]] = [deck[other], deck[index]];
  }
  return deck;
}
