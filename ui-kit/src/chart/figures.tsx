import { styled } from 'styled-components';

export interface FiguresProps {
  label: string;
  headers: readonly string[];
  /** The first cell of each names the row. */
  rows: readonly (readonly string[])[];
}

/** A chart's numbers. It keeps its columns on a phone, as figures are read by comparing them. */
export function Figures({ label, headers, rows }: FiguresProps) {
  return (
    <Scroller role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {headers.map((header, index) => (
              <th key={index} scope="col">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

const Scroller = styled.div`
  overflow-x: auto;

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: var(--space-2) 0 var(--space-2) var(--space-4);
    font-weight: inherit;
    text-align: end;

    &:first-child {
      padding-inline-start: 0;
      text-align: start;
    }
  }
  thead {
    color: var(--color-text-muted);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }
  tbody tr {
    border-top: var(--hairline);
  }
`;
