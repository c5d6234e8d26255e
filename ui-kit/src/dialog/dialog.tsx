import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Heading } from 'react-aria-components';
import { IconButton } from '../button/button';
import { Stack } from '../layout/layout';
import { Backdrop } from './backdrop';
import { Frame, Header, Panel } from './panel';

export interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A click outside leaves it open, so that no input is lost. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const { t } = useLingui();
  return (
    <Backdrop isOpen onOpenChange={onClose}>
      <Frame>
        <Panel>
          <Stack>
            <Header>
              <Heading slot="title">{title}</Heading>
              <IconButton icon="close" label={t`Close`} slot="close" />
            </Header>
            {children}
          </Stack>
        </Panel>
      </Frame>
    </Backdrop>
  );
}
