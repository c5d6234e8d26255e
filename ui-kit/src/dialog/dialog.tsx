import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal } from 'react-aria-components';
import { styled } from 'styled-components';
import { IconButton } from '../button/button';
import { surface } from '../card/surface';
import { Stack } from '../layout/layout';
import { Backdrop } from './backdrop';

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

const Frame = styled(Modal)`
  width: min(32rem, 100%);
  margin: 8vh auto auto;
  padding: var(--space-4);
`;

const Panel = styled(AriaDialog)`
  ${surface}
  padding: var(--space-4) var(--space-6) var(--space-6);
  outline: none;
  box-shadow: var(--shadow-overlay);
`;

const Header = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-right: calc(-1 * var(--space-2));

  h2 {
    font-size: var(--text-lg);
    font-weight: var(--weight-strong);
  }
`;
