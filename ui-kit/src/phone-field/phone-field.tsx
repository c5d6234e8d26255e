import type { CountryCode } from 'libphonenumber-js/min';
import { lazy, Suspense } from 'react';
import type { FieldProps } from '../field/field';
import { TextField } from '../text-field/text-field';

export interface PhoneFieldProps extends FieldProps<string> {
  /** An ISO 3166 code, for as long as the number names no country. */
  defaultCountry: CountryCode;
}

const PhoneInput = lazy(() => import('./phone-input'));

/** Its value is E.164, such as `+33639981234`, or empty. The form's rules judge whether it is whole. */
export function PhoneField(props: PhoneFieldProps) {
  const { label, description, error, value, onChange } = props;
  return (
    <Suspense
      fallback={<TextField {...{ label, description, error, value, onChange }} isDisabled />}
    >
      <PhoneInput {...props} />
    </Suspense>
  );
}
