import { Trans } from '@lingui/react/macro';
import { useId, type ReactNode } from 'react';
import { Heading } from 'react-aria-components';
import { Banner } from '../banner/banner';
import { Button } from '../button/button';
import { Inline, Stack } from '../layout/layout';
import { Backdrop } from './backdrop';
import { Frame, Header, Panel } from './panel';

export interface ConfirmDialogProps {
  /** The question, such as "Delete this draft?". */
  title: string;
  /** Names the action, such as "Delete the draft". Never "OK" or "Yes". */
  confirmLabel: string;
  cancelLabel?: string;
  /** `danger` is for what can't be undone. */
  tone?: 'accent' | 'danger';
  /** While the action runs, it can be neither repeated nor dismissed. */
  isPending?: boolean;
  /** Why the last attempt failed. */
  error?: string;
  onConfirm: () => void;
  onClose: () => void;
  /** What will happen, with the amounts. */
  children: ReactNode;
}

/** Open for as long as it is rendered. No button starts focused, so a stray Enter does nothing. */
export function ConfirmDialog({
  title,
  confirmLabel,
  cancelLabel,
  tone = 'accent',
  isPending = false,
  error,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps) {
  const bodyId = useId();
  return (
    <Backdrop isOpen isKeyboardDismissDisabled={isPending} onOpenChange={() => onClose()}>
      <Frame>
        <Panel role="alertdialog" aria-describedby={bodyId}>
          <Stack>
            <Stack gap={1}>
              <Header>
                <Heading slot="title">{title}</Heading>
              </Header>
              <div id={bodyId}>{children}</div>
            </Stack>
            {error && <Banner tone="danger">{error}</Banner>}
            <Inline justify="end">
              <Button slot="close" isDisabled={isPending}>
                {cancelLabel ?? <Trans>Cancel</Trans>}
              </Button>
              <Button
                variant={tone === 'danger' ? 'danger' : 'primary'}
                isPending={isPending}
                onPress={() => onConfirm()}
              >
                {confirmLabel}
              </Button>
            </Inline>
          </Stack>
        </Panel>
      </Frame>
    </Backdrop>
  );
}
