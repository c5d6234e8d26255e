import { useLingui } from '@lingui/react/macro';
import { Eye, EyeOff } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { TextField } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { BareInput, InputGroup, InsetButton } from '../field/input-group';
import { useFocusHandle } from '../field/use-focus-handle';

const StrengthMeter = lazy(() => import('./strength-meter'));

export interface PasswordFieldProps extends FieldProps<string> {
  /** A `new` password gets the strength meter, and a password manager's suggestion. */
  purpose: 'current' | 'new';
  /** The user's name, address and the like, which make a password easier to guess. */
  personalWords?: string[];
  /** The length that is required. The meter advises 12 characters, or this if it is more. */
  leastLength?: number;
  autoFocus?: boolean;
}

export function PasswordField({
  label,
  description,
  error,
  purpose,
  personalWords = [],
  leastLength = 0,
  ref,
  ...props
}: PasswordFieldProps) {
  const { t } = useLingui();
  const input = useFocusHandle<HTMLInputElement>(ref);
  const [isRevealed, setRevealed] = useState(false);
  const Glyph = isRevealed ? EyeOff : Eye;

  return (
    <Root>
      <Field
        {...props}
        {...validity(error)}
        type={isRevealed ? 'text' : 'password'}
        autoComplete={`${purpose}-password`}
      >
        <FieldLabel>{label}</FieldLabel>
        <InputGroup>
          {/* Some browsers send what they spell-check to a server. */}
          <BareInput ref={input} spellCheck={false} autoCapitalize="none" autoCorrect="off" />
          <InsetButton
            aria-label={isRevealed ? t`Hide password` : t`Show password`}
            isDisabled={props.isDisabled}
            onPress={() => setRevealed(!isRevealed)}
          >
            <Glyph size={16} aria-hidden />
          </InsetButton>
        </InputGroup>
        <FieldHelp description={description} error={error} />
      </Field>
      {purpose === 'new' && (
        <Suspense fallback={<MeterSpace />}>
          <StrengthMeter
            password={props.value}
            personalWords={personalWords}
            leastLength={leastLength}
          />
        </Suspense>
      )}
    </Root>
  );
}

const Root = styled.div`
  ${fieldLayout}
`;

const MeterSpace = styled.div`
  height: calc(1lh + var(--space-1));
`;

const Field = styled(TextField)`
  ${fieldLayout}
`;
