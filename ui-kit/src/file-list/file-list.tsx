import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '../button/button';
import { Icon } from '../icon/icon';
import { Link } from '../link/link';
import { ProgressBar } from '../progress-bar/progress-bar';
import { Text } from '../text/text';
import { formatBytes } from './format-bytes';

export interface FileListProps {
  label: string;
  /** `FileItem`s. */
  children: ReactNode;
}

export function FileList({ label, children }: FileListProps) {
  return <List aria-label={label}>{children}</List>;
}

export interface FileItemProps {
  name: string;
  bytes: number;
  /** Where to download it, once it is stored. */
  href?: string;
  /** From 0 to 1, while it uploads. */
  progress?: number;
  error?: string;
  onRemove?: () => void;
}

export function FileItem({ name, bytes, href, progress, error, onRemove }: FileItemProps) {
  const { t, i18n } = useLingui();
  return (
    <Item>
      <Icon name="attachment" />
      <Name>
        {href ? (
          <Link href={href} download>
            {name}
          </Link>
        ) : (
          name
        )}
        {error && (
          <div role="alert">
            <Text size="sm" tone="danger">
              {error}
            </Text>
          </div>
        )}
      </Name>
      {progress !== undefined && (
        <Gauge>
          <ProgressBar label={t`Uploading ${name}`} value={progress} />
        </Gauge>
      )}
      <Text size="sm" tone="neutral">
        {formatBytes(bytes, i18n.locale)}
      </Text>
      {onRemove && <IconButton icon="close" label={t`Remove ${name}`} onPress={onRemove} />}
    </Item>
  );
}

const List = styled.ul`
  border: var(--hairline);
  border-radius: var(--radius-control);

  &:empty {
    display: none;
  }
`;

const Item = styled.li`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 42px;
  padding: var(--space-1) var(--space-3);

  & + & {
    border-top: var(--hairline);
  }
  > svg {
    color: var(--color-text-muted);
  }
`;

const Name = styled.div`
  flex: 1;
  overflow-wrap: anywhere;
`;

const Gauge = styled.div`
  width: 20%;
`;
