import { CalendarDays } from 'lucide-react';
import { useImperativeHandle, useRef, type ReactNode } from 'react';
import { DateInput, DateSegment } from 'react-aria-components';
import { styled } from 'styled-components';
import type { FieldProps } from '../field/field';
import { InputGroup, InsetButton } from '../field/input-group';

/** The box of a date field: its segments, and the button that opens the calendar. */
export function DateBox({
  ref,
  children,
}: Pick<FieldProps<unknown>, 'ref'> & { children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useImperativeHandle(
    ref,
    () => ({
      focus: () =>
        box.current?.querySelector<HTMLElement>('[data-type]:not([data-type="literal"])')?.focus(),
    }),
    [],
  );
  return (
    <Box ref={box}>
      {children}
      <InsetButton>
        <CalendarDays size={16} aria-hidden />
      </InsetButton>
    </Box>
  );
}

export function Segments({ slot }: { slot?: 'start' | 'end' }) {
  return <Row slot={slot}>{(segment) => <Segment segment={segment} />}</Row>;
}

const Box = styled(InputGroup)`
  gap: var(--space-2);
  width: fit-content;
  min-width: 12rem;

  button {
    margin-left: auto;
  }
`;

const Row = styled(DateInput)`
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
`;

const Segment = styled(DateSegment)`
  padding: 1px;
  border-radius: 2px;
  outline: none;

  &[data-placeholder],
  &[data-type='literal'] {
    color: var(--color-text-muted);
  }
  &[data-focused] {
    background: var(--color-accent);
    color: var(--color-on-accent);
  }
`;
