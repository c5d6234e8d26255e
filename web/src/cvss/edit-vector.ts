import { cvssMetrics, formatCvssVector, type CvssVector } from '@parley/schema';

/** The base metrics that are still open start at their first value, so that there is a score. */
export function withMetric({ version, metrics }: CvssVector, metric: string, value: string) {
  const firstValues = Object.entries(cvssMetrics[version].base).map(
    ([name, [first = 'X']]) => [name, first] as const,
  );
  return formatCvssVector({
    version,
    metrics: new Map([...firstValues, ...metrics, [metric, value]]),
  });
}

/** A vector is often pasted with its score, its brackets or a calculator's address around it. */
export const vectorIn = (text: string) =>
  /^(?!CVSS:).+?(CVSS:\d\.\d(\/\w+:\w+){8,})/.exec(text)?.[1] ?? text;
