const intervals = 5;

/** Round values that span zero and every value. Whole numbers never get a tick between them. */
export function valueTicks(values: readonly number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  if (low === high) return [0, 1];

  const rough = (high - low) / intervals;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const round = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  const step = values.every(Number.isInteger) ? Math.max(1, round) : round;

  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}

/** Every nth item, so that labels which each need `labelWidth` don't overlap in `width`. */
export function thinOut<Item>(items: readonly Item[], labelWidth: number, width: number): Item[] {
  const stride = Math.max(1, Math.ceil((items.length * labelWidth) / Math.max(1, width)));
  return items.filter((_, index) => index % stride === 0);
}
