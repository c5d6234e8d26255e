import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { media } from '../theme/tokens';
import { visuallyHidden } from '../theme/visually-hidden';

export const Frame = styled.div`
  ${surface}
  position: relative;
  overflow-x: auto;

  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr,
  th,
  td {
    outline-offset: -2px;
  }
  th,
  td {
    padding: var(--space-3) var(--space-4);
    text-align: start;
    white-space: nowrap;
  }

  th {
    padding-block: var(--space-2);
    color: var(--color-text-muted);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }

  [role='rowheader'] {
    width: 100%;
    min-width: 14rem;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  [data-align='end'] {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  tbody tr {
    border-top: var(--hairline);
  }
  tr[data-href][data-hovered] {
    background: var(--color-surface-muted);
    cursor: pointer;
  }
  tbody tr[data-selected] {
    background: color-mix(in srgb, var(--color-accent-soft) 60%, var(--color-surface));
  }
  [data-selection] {
    padding-block: 0;
    padding-inline: var(--space-3) 0;

    + * {
      padding-inline-start: var(--space-2);
    }
  }

  /* Nine columns fit beside the side menu only if they stand closer. */
  ${media.wide} {
    tr:has(> :nth-child(9)) {
      > :not(:first-child, :last-child) {
        padding-inline: var(--space-2);
      }
      > [role='rowheader'] {
        min-width: 10rem;
      }
    }
  }

  th[data-allows-sorting] {
    cursor: pointer;

    svg {
      margin-inline-start: var(--space-1);
      vertical-align: -2px;
    }
    &[data-hovered],
    &[data-sort-direction] {
      color: var(--color-text);
    }
  }

  ${media.phone} {
    table,
    tbody {
      display: block;
    }
    /* Of the header, only what can be pressed stays in sight. */
    thead {
      display: block;
    }
    thead tr:has([data-allows-sorting], [data-selection]) {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 var(--space-3);
      padding: var(--space-1) var(--space-4);
      border-bottom: var(--hairline);
    }
    th:not([data-allows-sorting], [data-selection]) {
      ${visuallyHidden}
    }

    tbody tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: var(--space-2) var(--space-3);
      padding: var(--space-3) var(--space-4);

      &:first-child {
        border-top: 0;
      }
    }

    th,
    [data-selection] + th {
      padding-inline: 0;
    }
    td,
    [data-selection] + td {
      padding: 0;
    }
    th[data-selection] {
      padding: 0;
      margin-inline-start: calc(-1 * var(--space-1));
    }
    tbody tr:has([data-selection]) {
      position: relative;
      padding-inline-start: var(--space-12);
    }
    td[data-selection] {
      position: absolute;
      top: calc(var(--space-3) - 2px);
      left: 0;
    }
    td[data-phone-label]::before {
      content: attr(data-phone-label) / '';
      margin-inline-end: var(--space-1);
      color: var(--color-text-muted);
      font-size: var(--text-xs);
    }
    td:empty,
    [data-hidden-on-phone='true'] {
      display: none;
    }
  }
`;
