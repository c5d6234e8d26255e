import { useState } from 'react';
import { Input, TextField } from 'react-aria-components';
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

export interface OneTimeCodeFieldProps extends FieldProps<string> {
  length?: number;
  /** Called with the code as its last digit arrives. */
  onComplete?: (code: string) => void;
  autoFocus?: boolean;
}

/** One real input lies over the boxes, so that paste, autofill and screen readers see one field. */
export function OneTimeCodeField({
  label,
  description,
  error,
  length = 6,
  onChange,
  onComplete,
  ref,
  ...props
}: OneTimeCodeFieldProps) {
  const input = useFocusHandle<HTMLInputElement>(ref);
  const [selection, setSelection] = useState({ start: 0, end: 0 });
  const digitsOf = (text: string) => text.replace(/\D/g, '').slice(0, length);
  const caret = Math.min(selection.start, props.value.length, length - 1);

  function change(text: string) {
    const code = digitsOf(text);
    if (code === props.value) return;
    onChange(code);
    if (code.length === length) onComplete?.(code);
  }

  return (
    <Root
      {...props}
      {...validity(error)}
      onChange={change}
      inputMode="numeric"
      autoComplete="one-time-code"
    >
      <FieldLabel>{label}</FieldLabel>
      <Boxes>
        {Array.from({ length }, (_, index) => (
          <Digit
            key={index}
            aria-hidden
            data-digit={props.value[index]}
            data-current={index === caret || (index > caret && index < selection.end)}
          />
        ))}
        <Overlay
          ref={input}
          spellCheck={false}
          onSelect={({ currentTarget }) =>
            setSelection({
              start: currentTarget.selectionStart ?? 0,
              end: currentTarget.selectionEnd ?? 0,
            })
          }
          onPaste={(event) => {
            const pasted = digitsOf(event.clipboardData.getData('text'));
            if (pasted.length < length) return;
            // A whole code replaces the one that was refused, rather than joining it.
            event.preventDefault();
            change(pasted);
          }}
        />
      </Boxes>
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(TextField)`
  ${fieldLayout}
`;

const Boxes = styled.div`
  position: relative;
  display: flex;
  gap: var(--space-2);
  width: fit-content;
  max-width: 100%;

  [data-disabled] > & {
    opacity: 0.5;
  }
`;

const Digit = styled.span`
  ${fieldBox}
  display: grid;
  place-items: center;
  width: 40px;
  height: var(--space-12);
  padding: 0;
  font: var(--text-xl) var(--font-mono);

  &::before {
    content: attr(data-digit);
  }
  :focus-within > &[data-current='true'] {
    outline: var(--focus-ring);
  }
  [data-invalid] > * > & {
    border-color: var(--color-danger);
  }
`;

const Overlay = styled(Input)`
  position: absolute;
  inset: 0;
  width: 100%;
  /* Any smaller, and iOS zooms in. */
  font-size: var(--text-lg);
  opacity: 0;
`;
