// One line of the benchmark. Each topic here exports `measure()`, which gives its rows.

export interface Row {
  name: string;
  value: number;
  unit: string;
  /** The most that the value may be, or null for a baseline or a figure that is only reported. */
  budget: number | null;
  ok: boolean;
}

export function row(name: string, value: number, unit: string, budget: number | null = null): Row {
  return { name, value: Number(value.toPrecision(4)), unit, budget, ok: budget === null || value <= budget };
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export async function timed(work: () => unknown): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}
