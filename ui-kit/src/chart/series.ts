import type { FigureHeading } from './figure-card';

/** For what has a colour elsewhere, as a severity has. The rest take the palette's in turn. */
export type ChartTone = 'danger' | 'warning' | 'caution' | 'info' | 'neutral' | 'slate';

/** A slice, or a bar that stands alone. */
export interface Part {
  label: string;
  value: number;
  tone?: ChartTone;
  /** Opens what it counts. */
  href?: string;
}

export interface ChartSeries {
  label: string;
  tone?: ChartTone;
  /** One for each category, in the same order. `null` is a gap, which is not the same as zero. */
  values: readonly (number | null)[];
  /** What each value opens, from its bar and from the table. */
  hrefs?: readonly (string | undefined)[];
}

export type FormatValue = (value: number) => string;

export interface SeriesChartProps extends FigureHeading {
  /** Names the axis of the categories, such as "Month". */
  categoryLabel: string;
  /** Names the axis of the values, such as "Reports". */
  valueLabel: string;
  /** Already formatted. */
  categories: readonly string[];
  /** At most six without a tone, which is as many as the palette can tell apart. */
  series: readonly ChartSeries[];
  /** For the axis, the tooltip and the table. By default, a number in the user's language. */
  formatValue?: FormatValue;
  /** A shorter form for the axis, such as "€12k". */
  formatTick?: FormatValue;
}

export type SeriesPlotProps = SeriesChartProps & { formatValue: FormatValue };

export function valuesOf(series: readonly ChartSeries[]): number[] {
  return series.flatMap(({ values }) => values.filter((value) => value !== null));
}

const paletteSize = 6;

export function seriesColor(index: number, tone?: ChartTone): string {
  return `var(--color-chart-${tone ?? (index % paletteSize) + 1})`;
}

const dashes = ['none', '7 4', '2 4', '10 4 2 4', '14 4', '4 7'];

/** Lines cross, so their order can't tell them apart as it does bars. */
export function seriesDash(index: number): string | undefined {
  return dashes[index % paletteSize];
}
