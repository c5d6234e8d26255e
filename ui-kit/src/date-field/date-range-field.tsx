import { useMemo } from 'react';
import { DateRangePicker, RangeCalendar } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import type { DateFieldProps } from './date-field';
import { readDate } from './iso-date';
import { CalendarPopover, Month } from './month';
import { DateBox, Segments } from './segments';

/** Two days as `YYYY-MM-DD`, both included. */
export interface DateRange {
  start: string;
  end: string;
}

export interface DateRangeFieldProps
  extends FieldProps<DateRange | null>, Pick<DateFieldProps, 'min' | 'max'> {}

export function DateRangeField({
  label,
  description,
  error,
  value,
  onChange,
  min,
  max,
  ref,
  ...props
}: DateRangeFieldProps) {
  const range = useMemo(() => {
    const start = readDate(value?.start);
    const end = readDate(value?.end);
    return start && end && { start, end };
  }, [value?.start, value?.end]);

  return (
    <Root
      {...props}
      {...validity(error)}
      value={range}
      onChange={(range) =>
        onChange(range && { start: range.start.toString(), end: range.end.toString() })
      }
      minValue={readDate(min)}
      maxValue={readDate(max)}
      shouldForceLeadingZeros
    >
      <FieldLabel>{label}</FieldLabel>
      <DateBox ref={ref}>
        <Segments slot="start" />
        <span aria-hidden>–</span>
        <Segments slot="end" />
      </DateBox>
      <FieldHelp description={description} error={error} />
      <CalendarPopover>
        <RangeCalendar data-range>
          <Month />
        </RangeCalendar>
      </CalendarPopover>
    </Root>
  );
}

const Root = styled(DateRangePicker)`
  ${fieldLayout}
`;
