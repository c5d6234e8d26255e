import { Trans } from '@lingui/react/macro';
import { DropZone, FileTrigger, isFileDropItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { Avatar } from '../avatar/avatar';
import { Banner } from '../banner/banner';
import { Button } from '../button/button';
import { Inline, Stack } from '../layout/layout';
import { Text } from '../text/text';

export interface AvatarPickerProps {
  label: string;
  /** The formats and limits. */
  description: string;
  name: string;
  src?: string | null;
  isLogo?: boolean;
  /** The media types that the system's picker offers. A dropped file can be of any. */
  types: string[];
  isPending?: boolean;
  /** Why the last change failed. */
  error?: string;
  onFile: (file: File) => void;
  onRemove: () => void;
}

/** Shows someone's picture, and takes a new one by drop, paste or the system's picker. */
export function AvatarPicker(props: AvatarPickerProps) {
  const { label, description, name, src, types, isPending, error, onFile, onRemove } = props;
  return (
    <Stack gap={3}>
      <Zone
        aria-label={label}
        isDisabled={isPending}
        onDrop={({ items }) => void items.find(isFileDropItem)?.getFile().then(onFile)}
      >
        <Avatar name={name} src={src} isLogo={props.isLogo} size="huge" />
        <Stack gap={2}>
          <Inline>
            <FileTrigger
              acceptedFileTypes={types}
              onSelect={(files) => files?.[0] && onFile(files[0])}
            >
              <Button icon="upload" isPending={isPending}>
                <Trans>Choose a picture</Trans>
              </Button>
            </FileTrigger>
            {src && (
              <Button variant="quiet" icon="trash" isDisabled={isPending} onPress={onRemove}>
                <Trans>Remove the picture</Trans>
              </Button>
            )}
          </Inline>
          <Text as="p" size="sm" tone="neutral">
            {description}
          </Text>
        </Stack>
      </Zone>
      {error && <Banner tone="danger">{error}</Banner>}
    </Stack>
  );
}

const Zone = styled(DropZone)`
  display: flex;
  align-items: center;
  gap: var(--space-4);
  border-radius: var(--radius-control);

  &[data-drop-target] {
    background: var(--color-accent-soft);
  }
`;
