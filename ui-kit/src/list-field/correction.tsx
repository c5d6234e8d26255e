import { useLingui } from '@lingui/react/macro';
import { styled } from 'styled-components';
import { IconButton } from '../button/button';
import { TextField } from '../text-field/text-field';
import { visuallyHidden } from '../theme/visually-hidden';

interface Props {
  /** Its place among the entries to correct, from 1. */
  number: number;
  text: string;
  problem: string | undefined;
  isDisabled: boolean | undefined;
  onChange: (text: string) => void;
  onDone: () => void;
  onRemove: () => void;
}

/** An entry that was refused, with the reason. */
export function Correction({ number, text, problem, isDisabled, ...on }: Props) {
  const { t } = useLingui();
  return (
    <Row>
      <TextField
        label={t`Entry to correct ${number}`}
        isCode
        autoComplete="off"
        isDisabled={isDisabled}
        value={text}
        error={problem}
        description={!problem && text.trim() !== '' && t`Corrected.`}
        onChange={on.onChange}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) {
            event.continuePropagation();
            return;
          }
          event.preventDefault();
          if (!problem) on.onDone();
        }}
      />
      <IconButton
        icon="trash"
        label={t`Remove ${text}`}
        isDisabled={isDisabled}
        onPress={on.onRemove}
      />
    </Row>
  );
}

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--space-1);

  label {
    ${visuallyHidden}
  }
`;
