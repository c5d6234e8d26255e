import { ComboBox, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';

/** Its value is empty while no zone is chosen. */
export function TimeZoneField({ value, onChange, ...field }: FieldProps<string>) {
  // Browsers disagree on the names of a few zones, so the saved one may not be in this one's list.
  const [options] = useState(() =>
    [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', value])]
      .sort()
      .map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') })),
  );
  return (
    <ComboBox
      {...field}
      options={options}
      value={value || null}
      onChange={(zone) => onChange(zone ?? '')}
    />
  );
}
