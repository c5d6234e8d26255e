import { Trans, useLingui } from '@lingui/react/macro';
import { ChartColumn, Table2 } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Button } from '../button/button';
import { Card } from '../card/card';
import { media } from '../theme/tokens';
import { visuallyHidden } from '../theme/visually-hidden';
import { Figures, type FiguresProps } from './figures';

interface ChartCardProps extends Omit<FiguresProps, 'label'> {
  title: string;
  isEmpty: boolean;
  emptyText?: string;
  children: ReactNode;
}

/** What every chart has: a title, its numbers as a table, and its empty state. */
export function ChartCard({ title, isEmpty, emptyText, headers, rows, children }: ChartCardProps) {
  const [isTable, setTable] = useState(false);
  if (isEmpty) {
    return (
      <Card title={title}>
        <Nothing>
          <ChartColumn size={20} aria-hidden />
          {emptyText ?? <Trans>No data for this period</Trans>}
        </Nothing>
      </Card>
    );
  }

  const View = isTable ? ChartColumn : Table2;
  const toggle = (
    <Button variant="quiet" onPress={() => setTable(!isTable)}>
      <View size={16} aria-hidden />
      <ToggleLabel>
        {isTable ? <Trans>Show as a chart</Trans> : <Trans>Show as a table</Trans>}
      </ToggleLabel>
    </Button>
  );
  return (
    <Card title={title} action={toggle}>
      {isTable ? <Figures label={title} headers={headers} rows={rows} /> : children}
    </Card>
  );
}

export const plotHeight = 260;

interface PlotAreaProps {
  label: string;
  height?: number;
  children: ReactNode;
}

/** Holds a plot's place while nivo loads, so that nothing moves when it arrives. */
export function PlotArea({ label, height = plotHeight, children }: PlotAreaProps) {
  const { t } = useLingui();
  return (
    <div style={{ height }}>
      <Suspense fallback={<Placeholder role="status" aria-label={t`Loading`} />}>
        <Drawing role="img" aria-label={t`${label}: chart`}>
          {children}
        </Drawing>
      </Suspense>
    </div>
  );
}

const ToggleLabel = styled.span`
  ${media.phone} {
    ${visuallyHidden}
  }
`;

const Nothing = styled.div`
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-2);
  height: ${plotHeight}px;
  color: var(--color-text-muted);
  text-align: center;
`;

const Drawing = styled.div`
  height: 100%;
`;

const Placeholder = styled(Drawing)`
  border-radius: var(--radius-control);
  background: var(--color-surface-muted);
`;
