import { lazy } from 'react';
import type { SeriesChartProps } from './series';
import { SeriesCard } from './series-card';
import { useNumberFormat } from './use-number-format';

const BarPlot = lazy(() => import('./bar-plot'));

export interface BarChartProps extends SeriesChartProps {
  /** For series that add up to a total. Otherwise they stand side by side. */
  isStacked?: boolean;
  /** For a ranking, or any categories with long names. */
  isHorizontal?: boolean;
}

export function BarChart(props: BarChartProps) {
  const formatNumber = useNumberFormat();
  const chart = { ...props, formatValue: props.formatValue ?? formatNumber };
  const rowHeight = 20 + 16 * (chart.isStacked ? 1 : chart.series.length);
  const height = chart.isHorizontal ? 64 + chart.categories.length * rowHeight : undefined;
  return (
    <SeriesCard chart={chart} mark="area" height={height}>
      <BarPlot {...chart} />
    </SeriesCard>
  );
}
