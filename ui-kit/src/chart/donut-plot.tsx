import { ResponsivePie } from '@nivo/pie';
import type { DonutPlotProps } from './donut-chart';
import { Readout } from './readout';
import { useSeriesFills } from './use-series-fills';

export default function DonutPlot({ slices, formatValue }: DonutPlotProps) {
  const fills = useSeriesFills(slices.length);
  return (
    <ResponsivePie
      {...fills}
      data={slices.map((slice, index) => ({ ...slice, index, id: String(index) }))}
      innerRadius={0.7}
      padAngle={1.5}
      cornerRadius={2}
      enableArcLabels={false}
      enableArcLinkLabels={false}
      tooltip={({ datum: { data } }) => (
        <Readout
          mark="area"
          rows={[{ index: data.index, label: data.label, value: formatValue(data.value) }]}
        />
      )}
      animate={false}
      role="presentation"
    />
  );
}
