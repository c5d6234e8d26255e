import { useLingui } from '@lingui/react/macro';
import type { TimeStep } from '@parley/schema';
import { BarChart } from '@parley/ui-kit';
import { nameOfType } from '../reports/vulnerability-type';
import type { TypesStepFragment } from './figures.gen';
import { useMetrics } from './metrics';
import { linksIn, reportsBehind, type LinkTo } from './report-links';
import { useFormats } from './use-formats';

interface Props {
  /** The types that get a colour of their own. */
  commonest: readonly { code: string }[];
  steps: readonly TypesStepFragment[];
  step: TimeStep;
  linkTo?: LinkTo;
}

const countIn = ({ vulnerabilities }: TypesStepFragment, isCounted: (code: string) => boolean) =>
  vulnerabilities.reduce(
    (sum, { code, reportCount }) => sum + (isCounted(code) ? reportCount : 0),
    0,
  );

export function TypesOverTime({ commonest, steps, step, linkTo }: Props) {
  const { t, i18n } = useLingui();
  const codes = commonest.map(({ code }) => code);
  const named = codes.map((code) => {
    const count = (each: TypesStepFragment) => countIn(each, (one) => one === code);
    const filter = { ...reportsBehind.accepted, vulnerabilityTypes: [code] };
    return {
      label: nameOfType(code, i18n.locale),
      values: steps.map(count),
      hrefs: steps.map((each) => linksIn(each.span, linkTo)(count(each), filter)),
    };
  });
  const rest = {
    label: t`Rarer types`,
    tone: 'neutral' as const,
    values: steps.map((each) => countIn(each, (code) => !codes.includes(code))),
  };

  return (
    <BarChart
      {...useMetrics()('typesOverTime')}
      {...useFormats().timeAxis(steps, step)}
      valueLabel={t`Reports`}
      series={[...named, rest].filter(({ values }) => values.some(Boolean))}
      emptyText={t`No accepted report in this period`}
      isStacked
    />
  );
}
