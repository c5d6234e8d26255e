import { parseCvssVector, severities, type Severity } from '@parley/schema';
import { scoreCvss, severityOf } from '../../cvss/score-cvss';
import { byName, plain, Unreadable } from '../file/sheet';

const severitiesByName = byName(severities, {
  CRITICAL: 'critical, highest, blocker, exceptional, p1, critique',
  HIGH: 'high, major, severe, p2, élevée, élevé, haute',
  MEDIUM: 'medium, moderate, p3, moyenne, moyen, modérée',
  LOW: 'low, minor, lowest, p4, faible, basse',
  NONE: 'none, info, informational, informative, p5, aucune, nulle',
});

/** What people type in a cell that they have no value for. */
const noValue = /^(?:n\/?a|nan|null|unknown|unrated|no.rating|[-–—?])$/i;
export const isNoValue = (cell: string) => noValue.test(cell);

export function readSeverity(cell: string): Severity {
  const severity = severitiesByName.get(plain(cell));
  if (!severity) throw new Unreadable({ code: 'UNKNOWN_SEVERITY' });
  return severity;
}

export function readScore(cell: string) {
  const score = /^[\d.,]+(e[+-]\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : NaN;
  if (!(score <= 10) || score !== Number(score.toFixed(1)))
    throw new Unreadable({ code: 'INVALID_SCORE' });
  return score;
}

interface Rating {
  severity?: Severity;
  score?: number;
  vector?: string;
}

/**
 * The file's severity and score stand. Its vector becomes the report's only if Parley reads it and
 * gets the same from it, since every screen shows what a vector gives.
 */
export function reconcile({ severity, score, vector = '' }: Rating) {
  const cvss = 'code' in parseCvssVector(vector) ? undefined : scoreCvss(vector);
  if (
    cvss &&
    cvss.score === (score ?? cvss.score) &&
    cvss.severity === (severity ?? cvss.severity)
  ) {
    return { severity: cvss.severity, score: cvss.score, cvssVector: cvss.vector };
  }
  const implied = score === undefined ? null : severityOf(score);
  return { severity: severity ?? implied, score: score ?? null, cvssVector: '' };
}
