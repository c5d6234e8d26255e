import * as z from 'zod/mini';
import { rule, type Flaw } from './field-errors';

/** The CVSS 3 metrics by group, each with its one-letter values. X means "not defined". */
export const cvssMetrics = {
  base: { AV: 'NALP', AC: 'LH', PR: 'NLH', UI: 'NR', S: 'UC', C: 'HLN', I: 'HLN', A: 'HLN' },
  temporal: { E: 'XHFPU', RL: 'XUWTO', RC: 'XCRU' },
  environmental: {
    CR: 'XHML',
    IR: 'XHML',
    AR: 'XHML',
    MAV: 'XNALP',
    MAC: 'XLH',
    MPR: 'XNLH',
    MUI: 'XNR',
    MS: 'XUC',
    MC: 'XHLN',
    MI: 'XHLN',
    MA: 'XHLN',
  },
};

const allowedValues = new Map(Object.values(cvssMetrics).flatMap((group) => Object.entries(group)));

/** Well above a vector that gives every metric. */
const longest = 200;

export interface CvssVector {
  version: '3.0' | '3.1';
  metrics: Map<string, string>;
}

/** Reads a vector whose metrics come in any order, or says what is wrong with it. */
export function parseCvssVector(vector: string): CvssVector | Flaw {
  if (vector.length > longest) return { code: 'TOO_LONG', detail: String(longest) };
  const [prefix, ...parts] = vector.trim().split('/');
  if (prefix !== 'CVSS:3.0' && prefix !== 'CVSS:3.1') return { code: 'CVSS_VERSION' };

  const metrics = new Map<string, string>();
  for (const part of parts.filter(Boolean)) {
    const [metric = '', ...rest] = part.split(':');
    const value = rest.join(':');
    const allowed = allowedValues.get(metric);
    const detail = metric.slice(0, 20);
    if (!allowed) return { code: 'CVSS_UNKNOWN_METRIC', detail };
    if (metrics.has(metric)) return { code: 'CVSS_REPEATED_METRIC', detail };
    if (value.length !== 1 || !allowed.includes(value)) {
      return { code: 'CVSS_INVALID_VALUE', detail };
    }
    metrics.set(metric, value);
  }

  const missing = Object.keys(cvssMetrics.base).find((metric) => !metrics.has(metric));
  if (missing) return { code: 'CVSS_MISSING_METRIC', detail: missing };
  return { version: prefix === 'CVSS:3.0' ? '3.0' : '3.1', metrics };
}

/** A vector, or the empty string for none. */
export const optionalCvssVector = z.string().check(
  z.trim(),
  rule((vector: string) => {
    if (vector === '') return undefined;
    const parsed = parseCvssVector(vector);
    return 'code' in parsed ? parsed : undefined;
  }),
);
