import { useLingui } from '@lingui/react/macro';
import {
  getCountries,
  getCountryCallingCode,
  isSupportedCountry,
  type CountryCode,
} from 'libphonenumber-js/min';
import { useMemo, useState } from 'react';
import { TextField } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity } from '../field/field';
import { BareInput, InputGroup } from '../field/input-group';
import { useFocusHandle } from '../field/use-focus-handle';
import { Icon } from '../icon/icon';
import type { PhoneFieldProps } from './phone-field';
import { readPhone } from './read-phone';

export default function PhoneInput({
  label,
  description,
  error,
  defaultCountry,
  value,
  onChange,
  onBlur,
  ref,
  ...props
}: PhoneFieldProps) {
  const { t, i18n } = useLingui();
  const input = useFocusHandle<HTMLInputElement>(ref);
  const countries = useMemo(() => namedCountries(i18n.locale), [i18n.locale]);
  const [typed, setTyped] = useState({ text: '', country: defaultCountry, value: '' });

  const given = readPhone(value, typed.country);
  const { text, country } =
    typed.value === value
      ? typed
      : { text: given.national ?? withoutPrefix(value, given.country), country: given.country };

  function change(text: string, country: CountryCode) {
    const phone = readPhone(text, country);
    setTyped({ text, country: phone.country, value: phone.value });
    onChange(phone.value);
  }

  function finish() {
    setTyped({ text: given.national ?? text, country, value });
    onBlur?.();
  }

  return (
    <Root
      {...props}
      {...validity(error)}
      type="tel"
      autoComplete="tel"
      value={text}
      onChange={(text) => change(text, country)}
      onBlur={finish}
    >
      <FieldLabel>{label}</FieldLabel>
      <Box>
        <Country aria-disabled={props.isDisabled}>
          <span aria-hidden>
            {country} +{getCountryCallingCode(country)}
          </span>
          <Icon name="chevronDown" />
          {/* The system's own list copes best with 245 entries, above all on a phone. */}
          <select
            aria-label={t`Country code`}
            value={country}
            disabled={props.isDisabled}
            onChange={({ target }) => {
              if (isSupportedCountry(target.value))
                change(withoutPrefix(text, country), target.value);
            }}
          >
            {countries.map(({ code, name }) => (
              <option key={code} value={code}>
                {name} (+{getCountryCallingCode(code)})
              </option>
            ))}
          </select>
        </Country>
        <BareInput ref={input} />
      </Box>
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

function withoutPrefix(text: string, country: CountryCode) {
  return text.replace(`+${getCountryCallingCode(country)}`, '');
}

function namedCountries(locale: string) {
  const names = new Intl.DisplayNames(locale, { type: 'region' });
  const { compare } = new Intl.Collator(locale);
  return getCountries()
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((a, b) => compare(a.name, b.name));
}

const Root = styled(TextField)`
  ${fieldLayout}
`;

const Box = styled(InputGroup)`
  gap: var(--space-3);
  padding-left: 0;
`;

const Country = styled.div`
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  align-self: stretch;
  gap: var(--space-1);
  padding-inline: var(--space-3) var(--space-2);
  border-right: var(--hairline);
  border-radius: var(--radius-control) 0 0 var(--radius-control);

  &:focus-within {
    outline: var(--focus-ring);
    outline-offset: -1px;
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    font: inherit;
    opacity: 0;
    cursor: pointer;
  }
`;
