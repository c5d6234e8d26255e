import type { ReactNode } from 'react';
import { DialogTrigger } from 'react-aria-components';
import { styled } from 'styled-components';
import { Floating } from './floating';

export interface PopoverProps {
  /** The button that opens it. */
  trigger: ReactNode;
  title: string;
  /** Sits opposite the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Popover({ trigger, title, action, children }: PopoverProps) {
  return (
    <DialogTrigger>
      {trigger}
      <Floating placement="bottom end" maxHeight={560} aria-label={title}>
        <Panel>
          <Header>
            <h2>{title}</h2>
            {action}
          </Header>
          <Content>{children}</Content>
        </Panel>
      </Floating>
    </DialogTrigger>
  );
}

const Panel = styled.div`
  width: 25rem;
  max-width: 100%;
`;

const Header = styled.div`
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--space-12);
  padding: 0 var(--space-2) 0 var(--space-4);
  border-bottom: var(--hairline);
  background: var(--color-surface);

  h2 {
    font-size: var(--text-md);
    font-weight: var(--weight-strong);
  }
`;

const Content = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-2);
`;
