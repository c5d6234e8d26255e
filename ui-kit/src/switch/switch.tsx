import { SwitchButton, SwitchField } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, validity, type FieldProps } from '../field/field';
import { tickLabel } from '../field/tick-label';
import { useFocusHandle } from '../field/use-focus-handle';

export type SwitchProps = FieldProps<boolean>;

export function Switch({ label, description, error, value, ref, ...props }: SwitchProps) {
  const input = useFocusHandle<HTMLInputElement>(ref);
  return (
    <Root {...props} {...validity(error)} isSelected={value} inputRef={input}>
      <Toggle>{label}</Toggle>
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(SwitchField)`
  display: grid;

  > [slot] {
    padding-left: calc(var(--space-8) + var(--space-2));
  }
`;

const Toggle = styled(SwitchButton)`
  ${tickLabel}

  &::before {
    width: var(--space-8);
    height: 18px;
    margin-top: 1px;
    border-radius: var(--radius-surface);
  }
  &::after {
    content: '';
    position: absolute;
    top: 6px;
    left: 3px;
    width: var(--space-3);
    height: var(--space-3);
    border-radius: 50%;
    background: var(--color-border-field);
    transition: translate 0.1s;
  }
  &[data-selected]::before {
    border-color: var(--color-accent);
    background: var(--color-accent);
  }
  &[data-selected]::after {
    background: var(--color-on-accent);
    translate: 14px;
  }
`;
