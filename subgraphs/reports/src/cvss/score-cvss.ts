import { badInput } from '@parley/kit';
import { cvssMetrics, parseCvssVector, type Severity } from '@parley/schema';
import calculator from 'ae-cvss-calculator';

const calculators = { '3.0': calculator.Cvss3P0, '3.1': calculator.Cvss3P1 };

/**
 * The library scores a group only if one of its metrics is defined. These two weigh exactly what
 * "not defined" does, so that with them it scores every group and changes no result.
 */
const neutralMetrics = { E: 'H', CR: 'M' };

export function scoreCvss(vector: string) {
  const parsed = parseCvssVector(vector);
  if ('code' in parsed) throw badInput({ path: 'vector', ...parsed });

  const defined = Object.fromEntries([...parsed.metrics].filter(([, value]) => value !== 'X'));
  const parts = Object.entries({ ...neutralMetrics, ...defined }).map((part) => part.join(':'));
  const scores = new calculators[parsed.version](parts.join('/')).calculateScores();
  const { base = 0, temporal = 0, environmental = 0 } = scores;

  // With no environmental metric, that formula can still differ from the others by 0.1.
  const isEnvironmental = Object.keys(cvssMetrics.environmental).some(
    (metric) => metric in defined,
  );
  const score = isEnvironmental ? environmental : temporal;
  return {
    vector: vector.trim(),
    baseScore: base,
    temporalScore: temporal,
    environmentalScore: environmental,
    score,
    severity: severityOf(score),
  };
}

function severityOf(score: number): Severity {
  if (score >= 9) return 'CRITICAL';
  if (score >= 7) return 'HIGH';
  if (score >= 4) return 'MEDIUM';
  return score > 0 ? 'LOW' : 'NONE';
}
