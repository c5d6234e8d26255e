import { Minus, Plus } from 'lucide-react';
import { use, useEffect, useEffectEvent } from 'react';
import { NumberField as AriaNumberField, NumberFieldStateContext } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, validity, type FieldProps } from '../field/field';
import { BareInput, InputGroup, InsetButton } from '../field/input-group';
import { useFocusHandle } from '../field/use-focus-handle';

export interface NumberFieldProps extends FieldProps<number | null> {
  minValue?: number;
  maxValue?: number;
  step?: number;
  /** Whole numbers unless this says otherwise. It can add a unit or a percent sign. */
  formatOptions?: Intl.NumberFormatOptions;
}

const wholeNumbers = { maximumFractionDigits: 0 };

const orNull = (number: number) => (Number.isNaN(number) ? null : number);

/** Its value is null while it is empty. */
export function NumberField({
  label,
  description,
  error,
  value,
  onChange,
  formatOptions = wholeNumbers,
  ref,
  ...props
}: NumberFieldProps) {
  const input = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root
      {...props}
      {...validity(error)}
      formatOptions={formatOptions}
      value={value ?? NaN}
      onChange={(number) => onChange(orNull(number))}
      isWheelDisabled
    >
      <FieldLabel>{label}</FieldLabel>
      <Box>
        <BareInput ref={input} />
        <InsetButton slot="decrement">
          <Minus size={16} aria-hidden />
        </InsetButton>
        <InsetButton slot="increment">
          <Plus size={16} aria-hidden />
        </InsetButton>
      </Box>
      <FieldHelp description={description} error={error} />
      {error !== undefined && <ChangeOnTyping value={value} onChange={onChange} />}
    </Root>
  );
}

/**
 * A number is usually given when its field is left. An error would then vanish as the button below
 * is pressed, and move that from under the pointer.
 */
function ChangeOnTyping({ value, onChange }: Pick<NumberFieldProps, 'value' | 'onChange'>) {
  const typed = orNull(use(NumberFieldStateContext)?.numberValue ?? NaN);
  const change = useEffectEvent((number: number | null) => {
    if (number !== value) onChange(number);
  });
  useEffect(() => change(typed), [typed]);
  return null;
}

const Root = styled(AriaNumberField)`
  ${fieldLayout}
`;

const Box = styled(InputGroup)`
  max-width: 12rem;
  font-variant-numeric: tabular-nums;
`;
