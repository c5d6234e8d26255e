import { Trans, useLingui } from '@lingui/react/macro';
import { useImperativeHandle, useRef, useState } from 'react';
import { TextArea, TextField, ToggleButton } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import {
  fieldBox,
  FieldHelp,
  FieldLabel,
  fieldLayout,
  validity,
  type FieldProps,
} from '../field/field';
import { Inline } from '../layout/layout';
import { Markdown } from '../markdown/markdown';
import { Text } from '../text/text';

export interface MarkdownEditorProps extends FieldProps<string> {
  placeholder?: string;
  /** The height at which it starts. It grows with the text. */
  size?: 'small' | 'large';
}

export function MarkdownEditor({
  label,
  description,
  error,
  placeholder,
  size = 'large',
  ref,
  ...props
}: MarkdownEditorProps) {
  const { t } = useLingui();
  const [wantsPreview, setWantsPreview] = useState(false);
  const textArea = useRef<HTMLTextAreaElement>(null);

  const isEmpty = props.value.trim() === '';
  if (wantsPreview && isEmpty) setWantsPreview(false);

  useImperativeHandle(
    ref,
    () => ({
      focus() {
        flushSync(() => setWantsPreview(false));
        textArea.current?.focus();
      },
    }),
    [],
  );

  return (
    <Root {...props} {...validity(error)} data-size={size}>
      <Inline justify="between">
        <FieldLabel>{label}</FieldLabel>
        <Inline>
          <Text size="xs" tone="neutral">
            Markdown
          </Text>
          <Toggle
            aria-label={t`Preview: ${label}`}
            isSelected={wantsPreview}
            isDisabled={isEmpty}
            onChange={setWantsPreview}
          >
            <Trans>Preview</Trans>
          </Toggle>
        </Inline>
      </Inline>
      {/* Hidden rather than removed, which would throw away the undo history. */}
      <Source ref={textArea} placeholder={placeholder} hidden={wantsPreview} />
      {wantsPreview && (
        <Preview>
          <Markdown>{props.value}</Markdown>
        </Preview>
      )}
      <FieldHelp description={description} error={error} />
    </Root>
  );
}

const Root = styled(TextField)`
  ${fieldLayout}
  --editor-height: 9rem;

  &[data-size='small'] {
    --editor-height: 5.5rem;
  }
`;

const Source = styled(TextArea)`
  ${fieldBox}
  min-height: var(--editor-height);
  max-height: 70vh;
  padding-block: var(--space-2);
  line-height: 1.6;
  field-sizing: content;
  resize: vertical;
`;

const Preview = styled.div`
  min-height: var(--editor-height);
  padding: var(--space-2) var(--space-3);
  border: var(--hairline);
  border-radius: var(--radius-control);
`;

const Toggle = styled(ToggleButton)`
  min-height: var(--space-6);
  padding: 0 var(--space-2);
  border: 1px solid var(--color-border-button);
  border-radius: var(--radius-control);
  background: var(--color-surface);
  font-size: var(--text-xs);
  font-weight: var(--weight-medium);
  cursor: pointer;

  &[data-hovered] {
    background: var(--color-surface-muted);
  }
  &[data-selected] {
    border-color: var(--color-accent);
    background: var(--color-accent-soft);
    color: var(--color-accent);
  }
  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }
`;
