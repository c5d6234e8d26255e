import { Minus, Plus } from 'lucide-react';
import { NumberField as AriaNumberField } from 'react-aria-components';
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
      onChange={(number) => onChange(Number.isNaN(number) ? null : number)}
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
    </Root>
  );
}

const Root = styled(AriaNumberField)`
  ${fieldLayout}
`;

const Box = styled(InputGroup)`
  max-width: 12rem;
  font-variant-numeric: tabular-nums;
`;
