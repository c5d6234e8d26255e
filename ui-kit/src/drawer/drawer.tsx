import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Dialog, Heading, Modal } from 'react-aria-components';
import { keyframes, styled } from 'styled-components';
import { IconButton } from '../button/button';
import { Backdrop } from '../dialog/backdrop';
import { Header } from '../dialog/panel';

export interface DrawerProps {
  title: string;
  /** Lets a click outside close it. Leave it off when the drawer holds a form. */
  isDismissable?: boolean;
  /** Buttons that stay in sight while the content scrolls. */
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Drawer({ title, isDismissable, actions, onClose, children }: DrawerProps) {
  const { t } = useLingui();
  return (
    <Backdrop isOpen isDismissable={isDismissable} onOpenChange={() => onClose()}>
      <Sheet>
        <Panel>
          <Top>
            <Heading slot="title">{title}</Heading>
            <IconButton icon="close" label={t`Close`} slot="close" />
          </Top>
          <Content>{children}</Content>
          {actions && <Actions>{actions}</Actions>}
        </Panel>
      </Sheet>
    </Backdrop>
  );
}

const slideIn = keyframes`
  from { translate: var(--space-8); opacity: 0; }
`;

const Sheet = styled(Modal)`
  position: fixed;
  inset: 0 0 0 auto;
  width: min(30rem, 100%);
  border-left: var(--hairline);
  background: var(--color-surface);
  box-shadow: var(--shadow-overlay);

  &[data-entering] {
    animation: ${slideIn} 0.16s ease-out;
  }
`;

// The panel scrolls rather than its content, because it has the focus and so takes the arrow keys.
const Panel = styled(Dialog)`
  display: flex;
  flex-direction: column;
  height: 100%;
  overflow-y: auto;
  scroll-padding-block: calc(2 * var(--space-12));
  outline: none;
`;

const Top = styled(Header)`
  position: sticky;
  top: 0;
  z-index: 1;
  flex: none;
  margin: 0;
  padding: var(--space-3) var(--space-4) var(--space-3) var(--space-6);
  border-bottom: var(--hairline);
  background: var(--color-surface);
`;

const Content = styled.div`
  flex: 1;
  padding: var(--space-6);
`;

const Actions = styled.div`
  position: sticky;
  bottom: 0;
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-6);
  border-top: var(--hairline);
  background: var(--color-surface);
`;
