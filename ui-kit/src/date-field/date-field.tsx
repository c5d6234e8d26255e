import { useMemo } from 'react';
import { Calendar, DatePicker } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { readDate } from './iso-date';
import { CalendarPopover, Month } from './month';
import { DateBox, Segments } from './segments';

export interface DateFieldProps extends FieldProps<string | null> {
  /** The first and last days that the calendar offers. The form's rules judge a typed day. */
  min?: string;
  max?: string;
}

/** Its value is a day as `YYYY-MM-DD`, in no time zone, or null. */
export function DateField({
  label,
  description,
  error,
  value,
  onChange,
  min,
  max,
  ref,
  ...props
}: DateFieldProps) {
  const date = useMemo(() => readDate(value), [value]);
  return (
    <Root
      {...props}
      {...validity(error)}
      value={date}
      onChange={(date) => onChange(date?.toString() ?? null)}
      minValue={readDate(min)}
      maxValue={readDate(max)}
      shouldForceLeadingZeros
    >
      <FieldLabel>{label}</FieldLabel>
      <DateBox ref={ref}>
        <Segments />
      </DateBox>
      <FieldHelp description={description} error={error} />
      <CalendarPopover>
        <Calendar>
          <Month />
        </Calendar>
      </CalendarPopover>
    </Root>
  );
}

const Root = styled(DatePicker)`
  ${fieldLayout}
`;
