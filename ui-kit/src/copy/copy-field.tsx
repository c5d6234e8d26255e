import { useLingui } from '@lingui/react/macro';
import { TextArea, TextField } from 'react-aria-components';
import { styled } from 'styled-components';
import { FieldHelp, FieldLabel, fieldLayout, type FieldProps } from '../field/field';
import { InputGroup } from '../field/input-group';
import { InsetCopyButton } from './copy-button';

export type CopyFieldProps = Pick<FieldProps<string>, 'label' | 'description' | 'value'>;

/** A value to take elsewhere, of one line or several. It wraps, so that all of it shows. */
export function CopyField({ label, description, value }: CopyFieldProps) {
  const { t } = useLingui();
  return (
    <Root value={value} isReadOnly>
      <FieldLabel>{label}</FieldLabel>
      <Box>
        <Value
          rows={value.split('\n').length}
          translate="no"
          spellCheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <InsetCopyButton text={value} label={t`Copy: ${label}`} />
      </Box>
      <FieldHelp description={description} />
    </Root>
  );
}

const Root = styled(TextField)`
  ${fieldLayout}
`;

const Box = styled(InputGroup)`
  align-items: start;
  padding-block: 3px;
  background: var(--color-surface-muted);

  &:has(textarea:focus) {
    outline: var(--focus-ring);
  }
`;

const Value = styled(TextArea)`
  flex: 1;
  min-width: 0;
  padding: 3px 0;
  border: 0;
  outline: none;
  background: none;
  font-family: var(--font-mono);
  font-size: var(--text-sm);
  font-variant-ligatures: none;
  line-height: 20px;
  word-break: break-all;
  resize: none;
  field-sizing: content;
`;
