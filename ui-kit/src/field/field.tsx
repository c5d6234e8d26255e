import type { ReactNode, Ref } from 'react';
import { FieldError, Label, Text } from 'react-aria-components';
import { css, styled } from 'styled-components';
import { Icon } from '../icon/icon';

/** What every field takes, so that one form pattern drives them all. */
export interface FieldProps<Value> {
  label: string;
  description?: ReactNode;
  /** Translated. Its presence marks the field as invalid. */
  error?: string;
  name?: string;
  value: Value;
  onChange: (value: Value) => void;
  onBlur?: () => void;
  isDisabled?: boolean;
  /** Lets a form move the focus to its first error. */
  ref?: Ref<{ focus: () => void }>;
}

/** Forms check with their own rules, so the browser's validation bubbles stay out of it. */
export function validity(error: string | undefined) {
  return { isInvalid: error !== undefined, validationBehavior: 'aria' } as const;
}

export function FieldHelp({
  description,
  error,
}: Pick<FieldProps<unknown>, 'description' | 'error'>) {
  return (
    <>
      <Problem>
        <Icon name="error" />
        {error}
      </Problem>
      {description && <FieldDescription slot="description">{description}</FieldDescription>}
    </>
  );
}

export const fieldLayout = css`
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
`;

export const fieldBox = css`
  width: 100%;
  min-height: var(--control-height);
  padding: var(--space-1) var(--space-3);
  border: 1px solid var(--color-border-field);
  border-radius: var(--radius-control);
  outline-offset: -1px;
  background: var(--color-surface);

  &::placeholder {
    color: var(--color-text-muted);
  }
  &[data-focused] {
    outline: var(--focus-ring);
  }
  &[data-invalid] {
    border-color: var(--color-danger);
    outline-color: var(--color-danger);
  }
  &[data-disabled] {
    opacity: 0.5;
  }
`;

export const FieldLabel = styled(Label)`
  font-weight: var(--weight-medium);
`;

export const FieldDescription = styled(Text)`
  color: var(--color-text-muted);
  font-size: var(--text-sm);
`;

const Problem = styled(FieldError)`
  display: flex;
  gap: var(--space-1);
  color: var(--color-danger);
  font-size: var(--text-sm);

  svg {
    margin-top: 2px;
  }
`;
