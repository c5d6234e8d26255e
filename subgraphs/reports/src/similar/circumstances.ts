import type { ReportRow } from '../report/report.table';
import { compareTargets, targetOf, type Agreement } from './target';

export type Circumstances = Pick<ReportRow, 'scopeUrl' | 'cweId' | 'vulnerabilityType'>;

/** The same words about another endpoint are mostly another flaw. Researchers' CWEs differ more freely. */
const otherTargetFactor = 1 / 3;
const otherWeaknessFactor = 2 / 3;

const typeOf = ({ vulnerabilityType: type }: Circumstances) => (type === 'OTHER' ? null : type);

function compareWeaknesses(one: Circumstances, other: Circumstances): Agreement {
  const known = [
    [one.cweId, other.cweId],
    [typeOf(one), typeOf(other)],
  ].filter(([mine, theirs]) => mine && theirs);
  if (known.length === 0) return 'UNKNOWN';
  return known.some(([mine, theirs]) => mine === theirs) ? 'SAME' : 'DIFFERENT';
}

/** 1 if one candidate agrees, and 0 if all do: a target that every report names says nothing. */
function rarityOf(agreements: Agreement[]) {
  const agreeing = agreements.filter((agreement) => agreement === 'SAME').length;
  if (agreeing === 0 || agreeing === agreements.length) return 0;
  return Math.log(agreements.length / agreeing) / Math.log(agreements.length);
}

/**
 * Compares each candidate's target and weakness with the report's. `weigh` then corrects a likeness
 * of texts. Agreeing takes a root of it, which lifts a fair match and leaves nothing at nothing.
 */
export function compareCircumstances<Other extends Circumstances>(
  report: Circumstances,
  candidates: Other[],
) {
  const own = targetOf(report.scopeUrl);
  const compared = candidates.map((candidate) => ({
    candidate,
    target: compareTargets(own, targetOf(candidate.scopeUrl)),
    weakness: compareWeaknesses(report, candidate),
  }));
  const targetRarity = rarityOf(compared.map(({ target }) => target));
  const weaknessRarity = rarityOf(compared.map(({ weakness }) => weakness));

  return compared.map(({ candidate, target, weakness }) => {
    const [sameTarget, sameWeakness] = [target === 'SAME', weakness === 'SAME'];
    const root = 1 + (sameTarget ? targetRarity : 0) + (sameWeakness ? weaknessRarity / 2 : 0);
    const factor =
      (target === 'DIFFERENT' ? otherTargetFactor : 1) *
      (weakness === 'DIFFERENT' ? otherWeaknessFactor : 1);
    const weigh = (likeness: number) => factor * Math.min(likeness, 1) ** (1 / root);
    return { candidate, sameTarget, sameWeakness, weigh };
  });
}
