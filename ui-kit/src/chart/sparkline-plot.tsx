import { Line } from '@nivo/line';
import { Readout } from './readout';
import { seriesColor } from './series';
import { Sized } from './sized';
import type { SparklinePlotProps } from './sparkline';

export default function SparklinePlot({ points, formatValue }: SparklinePlotProps) {
  const data = points.map(({ label, value }, index) => ({ x: String(index), y: value, label }));
  return (
    <Sized>
      {(size) => (
        <Line
          {...size}
          data={[{ id: 'trend', data }]}
          margin={{ top: 3, right: 3, bottom: 3, left: 3 }}
          yScale={{ type: 'linear', min: 'auto', max: 'auto', nice: false }}
          layers={['lines', 'points', 'slices']}
          colors={[seriesColor(0)]}
          lineWidth={1.5}
          enablePoints={points.length === 1}
          enableSlices="x"
          sliceTooltip={({ slice }) => (
            <Readout
              mark="line"
              rows={slice.points.map(({ data: { label, y } }) => ({
                index: 0,
                label,
                value: formatValue(y),
              }))}
            />
          )}
          animate={false}
          role="presentation"
        />
      )}
    </Sized>
  );
}
