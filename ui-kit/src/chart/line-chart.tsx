import { lazy } from 'react';
import type { SeriesChartProps } from './series';
import { SeriesCard } from './series-card';
import { useNumberFormat } from './use-number-format';

const LinePlot = lazy(() => import('./line-plot'));

export function LineChart(props: SeriesChartProps) {
  const formatNumber = useNumberFormat();
  const chart = { ...props, formatValue: props.formatValue ?? formatNumber };
  return (
    <SeriesCard chart={chart} mark="line">
      <LinePlot {...chart} />
    </SeriesCard>
  );
}
