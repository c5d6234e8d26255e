import { Trans } from '@lingui/react/macro';
import { lazy } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { styled } from 'styled-components';
import { Text } from '../text/text';
import { PlotArea } from './chart-card';
import type { FormatValue } from './series';
import { useNumberFormat } from './use-number-format';

const SparklinePlot = lazy(() => import('./sparkline-plot'));

export interface SparklineProps {
  label: string;
  /** Oldest first. */
  points: readonly { label: string; value: number }[];
  formatValue?: FormatValue;
}

export type SparklinePlotProps = Required<Omit<SparklineProps, 'label'>>;

/** Too small for axes or a switch, so its table is there for screen readers only. */
export function Sparkline({ label, points, formatValue }: SparklineProps) {
  const formatNumber = useNumberFormat();
  const format = formatValue ?? formatNumber;
  if (points.length === 0) {
    return (
      <Text size="xs" tone="neutral">
        <Trans>No data</Trans>
      </Text>
    );
  }
  return (
    <Root>
      <PlotArea label={label} height={36}>
        <SparklinePlot points={points} formatValue={format} />
      </PlotArea>
      <VisuallyHidden>
        <table aria-label={label}>
          <tbody>
            {points.map((point, index) => (
              <tr key={index}>
                <th scope="row">{point.label}</th>
                <td>{format(point.value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </VisuallyHidden>
    </Root>
  );
}

const Root = styled.div`
  position: relative;
  min-width: 6rem;
  contain: inline-size;
`;
