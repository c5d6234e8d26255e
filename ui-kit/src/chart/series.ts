export interface ChartSeries {
  label: string;
  /** One for each category, in the same order. `null` is a gap, which is not the same as zero. */
  values: readonly (number | null)[];
}

export type FormatValue = (value: number) => string;

export interface SeriesChartProps {
  title: string;
  /** Names the axis of the categories, such as "Month". */
  categoryLabel: string;
  /** Names the axis of the values, such as "Reports". */
  valueLabel: string;
  /** Already formatted. */
  categories: readonly string[];
  /** At most six, which is as many as the palette can tell apart. */
  series: readonly ChartSeries[];
  /** For the axis, the tooltip and the table. By default, a number in the user's language. */
  formatValue?: FormatValue;
  /** Says why there is nothing to draw. */
  emptyText?: string;
}

export type SeriesPlotProps = SeriesChartProps & { formatValue: FormatValue };

export function valuesOf(series: readonly ChartSeries[]): number[] {
  return series.flatMap(({ values }) => values.filter((value) => value !== null));
}

const paletteSize = 6;

export function seriesColor(index: number): string {
  return `var(--color-chart-${(index % paletteSize) + 1})`;
}

const dashes = ['none', '7 4', '2 4', '10 4 2 4', '14 4', '4 7'];

/** Lines cross, so their order can't tell them apart as it does bars. */
export function seriesDash(index: number): string | undefined {
  return dashes[index % paletteSize];
}
