import { Trans } from '@lingui/react/macro';
import { DropZone, isFileDropItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { Text } from '../text/text';
import { FileButton } from './file-button';

export interface FileDropProps {
  label: string;
  /** The limits on size and number. */
  description: string;
  onFiles: (files: File[]) => void;
  /** Takes one file at a time: the first, if several are dropped. */
  isSingle?: boolean;
  isDisabled?: boolean;
}

/** Takes files by drop, paste or the system's picker. `FileList` shows what becomes of them. */
export function FileDrop({ label, description, onFiles, isSingle, isDisabled }: FileDropProps) {
  return (
    <Zone
      aria-label={label}
      isDisabled={isDisabled}
      onDrop={({ items }) => {
        const files = items.filter(isFileDropItem).slice(0, isSingle ? 1 : undefined);
        void Promise.all(files.map((item) => item.getFile())).then(onFiles);
      }}
    >
      <FileButton icon="upload" isSingle={isSingle} isDisabled={isDisabled} onFiles={onFiles}>
        {isSingle ? <Trans>Choose a file</Trans> : <Trans>Choose files</Trans>}
      </FileButton>
      <Text size="sm" tone="neutral">
        {isSingle ? <Trans>or drop it here.</Trans> : <Trans>or drop them here.</Trans>}{' '}
        {description}
      </Text>
    </Zone>
  );
}

const Zone = styled(DropZone)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-4);
  border: 1px dashed var(--color-border-field);
  border-radius: var(--radius-control);

  &[data-disabled] {
    border-color: var(--color-border-button);
  }
  &[data-drop-target] {
    border-color: var(--color-accent);
    background: var(--color-accent-soft);
  }
`;
