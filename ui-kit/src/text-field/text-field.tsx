import {
  TextField as AriaTextField,
  Input,
  type TextFieldProps as AriaTextFieldProps,
} from 'react-aria-components';
import { styled } from 'styled-components';
import {
  fieldBox,
  FieldHelp,
  FieldLabel,
  fieldLayout,
  validity,
  type FieldProps,
} from '../field/field';
import { useFocusHandle } from '../field/use-focus-handle';

export interface TextFieldProps
  extends
    FieldProps<string>,
    Pick<
      AriaTextFieldProps,
      'type' | 'autoComplete' | 'autoFocus' | 'inputMode' | 'onKeyDown' | 'onPaste'
    > {
  placeholder?: string;
  /** For targets and vectors: a fixed-width font, and no spelling check. */
  isCode?: boolean;
}

export function TextField({
  label,
  description,
  error,
  placeholder,
  isCode,
  ref,
  ...props
}: TextFieldProps) {
  const input = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root {...props} {...validity(error)}>
      <FieldLabel>{label}</FieldLabel>
      <Box ref={input} placeholder={placeholder} data-code={isCode} spellCheck={!isCode} />
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(AriaTextField)`
  ${fieldLayout}
`;

const Box = styled(Input)`
  ${fieldBox}

  &[data-code='true'] {
    font-family: var(--font-mono);
    font-size: var(--text-sm);
    font-variant-ligatures: none;
  }
`;
