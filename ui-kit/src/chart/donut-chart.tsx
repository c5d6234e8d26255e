import { Trans, useLingui } from '@lingui/react/macro';
import { lazy } from 'react';
import { styled } from 'styled-components';
import { Link } from '../link/link';
import { Text } from '../text/text';
import { ChartCard, PlotArea } from './chart-card';
import { Swatch } from './legend';
import type { FormatValue, Part, SeriesChartProps } from './series';
import { useNumberFormat } from './use-number-format';

const DonutPlot = lazy(() => import('./donut-plot'));

export interface DonutChartProps extends Omit<
  SeriesChartProps,
  'categories' | 'series' | 'formatTick'
> {
  /** The parts of one whole, none negative and at most six without a tone. They are drawn clockwise. */
  slices: readonly Part[];
}

export type DonutPlotProps = Pick<DonutChartProps, 'slices'> & { formatValue: FormatValue };

const diameter = 168;

export function DonutChart(props: DonutChartProps) {
  const { t } = useLingui();
  const formatNumber = useNumberFormat();
  const formatShare = useNumberFormat({ style: 'percent' });
  const { title, categoryLabel, valueLabel, slices, formatValue = formatNumber } = props;
  const total = slices.reduce((sum, { value }) => sum + value, 0);
  return (
    <ChartCard
      heading={props}
      isEmpty={total === 0}
      headers={[categoryLabel, valueLabel, t`Share of total`]}
      rows={slices.map(({ label, value, href }) => [
        label,
        { text: formatValue(value), href },
        formatShare(value / total),
      ])}
    >
      <Layout>
        <Ring>
          <Total>
            <Text weight="strong">{formatValue(total)}</Text>
            <Text size="xs" tone="neutral">
              <Trans>Total</Trans>
            </Text>
          </Total>
          <PlotArea label={title} height={diameter}>
            <DonutPlot slices={slices} formatValue={formatValue} />
          </PlotArea>
        </Ring>
        <Parts>
          {slices.map(({ label, value, tone, href }, index) => (
            <li key={index}>
              <Swatch index={index} tone={tone} mark="area" />
              <span>
                {href ? (
                  <Link href={href} variant="quiet">
                    {label}
                  </Link>
                ) : (
                  label
                )}
              </span>
              <Text weight="medium">{formatValue(value)}</Text>
              <Text tone="neutral">{formatShare(value / total)}</Text>
            </li>
          ))}
        </Parts>
      </Layout>
    </ChartCard>
  );
}

const Layout = styled.div`
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--space-4) var(--space-8);
`;

const Ring = styled.div`
  position: relative;
  width: ${diameter}px;
`;

const Total = styled.div`
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  font-size: var(--text-lg);
  text-align: center;
  pointer-events: none;
`;

const Parts = styled.ul`
  display: grid;
  flex: 1 1 13rem;
  max-width: 20rem;
  grid-template-columns: auto minmax(0, 1fr) auto auto;
  gap: var(--space-2) var(--space-3);
  list-style: none;

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;

    > :nth-child(n + 3) {
      font-variant-numeric: tabular-nums;
      text-align: end;
    }
  }
`;
