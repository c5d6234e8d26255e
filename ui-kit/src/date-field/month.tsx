import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CalendarCell, CalendarGrid, Dialog, Heading } from 'react-aria-components';
import { styled } from 'styled-components';
import { InsetButton } from '../field/input-group';
import { Floating } from '../popover/floating';

export function CalendarPopover({ children }: { children: ReactNode }) {
  return (
    <Sheet placement="bottom start">
      <Dialog>{children}</Dialog>
    </Sheet>
  );
}

/** The inside of a `Calendar` or a `RangeCalendar`. */
export function Month() {
  return (
    <>
      <Top>
        <InsetButton slot="previous">
          <ChevronLeft size={16} aria-hidden />
        </InsetButton>
        <Heading />
        <InsetButton slot="next">
          <ChevronRight size={16} aria-hidden />
        </InsetButton>
      </Top>
      <Days weekdayStyle="short">{(date) => <Day date={date} />}</Days>
    </>
  );
}

const Sheet = styled(Floating)`
  min-width: 0;
  padding: var(--space-3);

  [role='dialog'] {
    outline: none;
  }
`;

const Top = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: var(--space-2);

  h2 {
    font-size: var(--text-md);
    font-weight: var(--weight-strong);
  }
`;

const Days = styled(CalendarGrid)`
  border-spacing: 0 2px;
  font-variant-numeric: tabular-nums;

  th {
    color: var(--color-text-muted);
    font-size: var(--text-xs);
    font-weight: var(--weight-medium);
  }
  td {
    padding: 0;
  }
`;

const Day = styled(CalendarCell)`
  display: grid;
  place-items: center;
  width: 36px;
  height: var(--space-8);
  border-radius: var(--radius-control);
  outline-offset: 0;
  cursor: pointer;

  &[data-hovered] {
    background: var(--color-surface-active);
  }
  &[data-today] {
    font-weight: var(--weight-strong);
    text-decoration: underline;
    text-underline-offset: var(--space-1);
  }
  &[data-selected] {
    background: var(--color-accent);
    color: var(--color-on-accent);
  }
  [data-range] &[data-selected]:not([data-selection-start], [data-selection-end]) {
    border-radius: 0;
    background: var(--color-accent-soft);
    color: var(--color-text);
  }
  &[data-focus-visible] {
    position: relative;
    outline-offset: 1px;
  }
  &[data-disabled] {
    opacity: 0.4;
    cursor: not-allowed;
  }
  &[data-outside-month] {
    visibility: hidden;
  }
`;
