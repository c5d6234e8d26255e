import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { Icon } from '../icon/icon';
import { Text } from '../text/text';
import { media } from '../theme/tokens';
import { visuallyHidden } from '../theme/visually-hidden';

export interface ComparisonColumn {
  title: string;
  /** Sets the column apart, and says why, such as "Current". */
  mark?: string;
}

export interface ComparisonRow {
  label: string;
  /** One for each column. A boolean says whether it is included. */
  values: ReactNode[];
}

export interface ComparisonProps {
  label: string;
  /** Heads the rows' labels. */
  subject: string;
  columns: ComparisonColumn[];
  rows: ComparisonRow[];
}

export function Comparison({ label, subject, columns, rows }: ComparisonProps) {
  return (
    <Frame>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{subject}</th>
            {columns.map(({ title, mark }) => (
              <th key={title} scope="col" data-marked={mark !== undefined}>
                <Text weight="strong">{title}</Text>{' '}
                {mark && (
                  <Text as="p" size="xs" tone="accent">
                    {mark}
                  </Text>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.label}>
              <th scope="row">{row.label}</th>
              {columns.map(({ title, mark }, index) => (
                <td key={title} data-marked={mark !== undefined}>
                  <Value>{row.values[index]}</Value>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}

function Value({ children }: { children: ReactNode }) {
  const { t } = useLingui();
  if (typeof children !== 'boolean') return children;
  return (
    <Tick data-included={children}>
      <Icon name={children ? 'check' : 'minus'} />
      <span>{children ? t`Included` : t`Not included`}</span>
    </Tick>
  );
}

const Frame = styled.div`
  ${surface}
  position: relative;
  overflow: hidden;

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: var(--space-2) var(--space-4);
    font-weight: inherit;
    font-variant-numeric: tabular-nums;
    text-align: center;
    overflow-wrap: break-word;
  }
  th:first-child {
    width: 43%;
    text-align: start;
  }
  thead th:first-child {
    color: var(--color-text-muted);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }
  tbody tr {
    border-top: var(--hairline);
  }
  [data-marked='true'] {
    background: color-mix(in srgb, var(--color-accent-soft) 60%, var(--color-surface));
  }

  ${media.phone} {
    font-size: var(--text-xs);

    th,
    td {
      padding-inline: var(--space-1);
    }
    th:first-child {
      width: 36%;
      padding-inline-start: var(--space-3);
    }
  }
`;

const Tick = styled.span`
  display: flex;
  justify-content: center;
  color: var(--color-text-muted);

  &[data-included='true'] {
    color: var(--color-success);
  }
  span {
    ${visuallyHidden}
  }
`;
