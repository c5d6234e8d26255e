import { useLingui } from '@lingui/react/macro';
import { Star } from 'lucide-react';
import { RadioButton, RadioField, RadioGroup } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { useFocusHandle } from '../field/use-focus-handle';
import { marks } from './rating';

export interface RatingFieldProps extends Omit<FieldProps<number>, 'value'> {
  /** From 1 to 5, or null until it is given. */
  value: number | null;
}

export function RatingField({
  label,
  description,
  error,
  value,
  onChange,
  ref,
  ...props
}: RatingFieldProps) {
  const { t } = useLingui();
  const firstInput = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root
      {...props}
      {...validity(error)}
      orientation="horizontal"
      value={value?.toString() ?? null}
      onChange={(mark) => onChange(Number(mark))}
    >
      <FieldLabel>{label}</FieldLabel>
      <Stars>
        {marks.map((mark) => (
          <RadioField
            key={mark}
            value={String(mark)}
            aria-label={t`${mark} out of 5`}
            inputRef={mark === 1 ? firstInput : undefined}
          >
            <Choice data-filled={mark <= (value ?? 0)}>
              <Star size={20} aria-hidden />
            </Choice>
          </RadioField>
        ))}
      </Stars>
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(RadioGroup)`
  ${fieldLayout}
`;

const Stars = styled.div`
  display: flex;
  margin-left: calc(-1 * var(--space-1));

  > :has([data-hovered]) svg,
  > :has(~ * [data-hovered]) svg {
    color: var(--color-accent);
  }
`;

const Choice = styled(RadioButton)`
  position: relative;
  display: flex;
  padding: var(--space-1);
  border-radius: var(--radius-control);
  outline-offset: -2px;
  color: var(--color-border-field);
  cursor: pointer;

  &[data-invalid] {
    color: var(--color-danger);
  }
  &[data-filled='true'] svg {
    color: var(--color-accent);
    fill: currentColor;
  }
  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }
`;
