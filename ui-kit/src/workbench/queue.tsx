import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { GridList, GridListItem } from 'react-aria-components';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { HiddenOnPhone } from '../layout/layout';
import { RowCheckbox } from '../table/row-checkbox';
import { media } from '../theme/tokens';

export interface QueuePanelProps {
  /** The buttons that select. A phone has no selection, and leaves them out. */
  header: ReactNode;
  /** A `Pager`. Like the header, it stays in view while the rest scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of a `Queue`, or of whatever stands in for one. */
export function QueuePanel({ header, footer, children }: QueuePanelProps) {
  return (
    <Panel>
      <Header>{header}</Header>
      <Body>{children}</Body>
      {footer && <Footer>{footer}</Footer>}
    </Panel>
  );
}

export interface QueueProps<Item> {
  label: string;
  items: readonly Item[];
  nameOf: (item: Item) => string;
  /** The item that shows beside the queue, which is kept in view. */
  openId: string | undefined;
  onOpen: (id: string) => void;
  selected: readonly string[];
  onToggle: (id: string) => void;
  children: (item: Item) => ReactNode;
}

/**
 * Rows of which one is open, and any number selected. With react-aria's own selection, a click
 * would stop opening rows once one was ticked.
 */
export function Queue<Item extends { id: string }>(props: QueueProps<Item>) {
  const { label, items, nameOf, openId, onOpen, selected, onToggle, children } = props;
  const { t } = useLingui();
  const selecting = (name: string) => t`Select ${name}`;
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const row = list.current?.querySelector(`[data-key="${CSS.escape(openId ?? '')}"]`);
    row?.scrollIntoView({ block: 'nearest' });
  }, [openId]);

  return (
    <GridList
      ref={list}
      aria-label={label}
      onAction={(key) => onOpen(String(key))}
      disallowTypeAhead
    >
      {items.map((item) => (
        <GridListItem
          key={item.id}
          id={item.id}
          textValue={nameOf(item)}
          render={(row) => <Row {...row} aria-current={item.id === openId || undefined} />}
        >
          <HiddenOnPhone>
            <RowCheckbox
              slot={null}
              aria-label={selecting(nameOf(item))}
              isSelected={selected.includes(item.id)}
              onChange={() => onToggle(item.id)}
            />
          </HiddenOnPhone>
          {children(item)}
        </GridListItem>
      ))}
    </GridList>
  );
}

const Panel = styled.div`
  ${surface}
  display: flex;
  flex-direction: column;
  overflow: hidden;
`;

const Header = styled.div`
  padding: var(--space-1) var(--space-2);
  border-bottom: var(--hairline);

  ${media.phone} {
    display: none;
  }
`;

const Footer = styled.div`
  margin-top: -1px;
  padding: var(--space-2) var(--space-3);
  border-top: var(--hairline);
`;

const Body = styled.div`
  position: relative;
  flex: 1;
  overflow-y: auto;

  &:not(:has([role='grid'])) {
    padding: var(--space-3);
  }
`;

const Row = styled.div`
  display: flex;
  align-items: start;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
  border-bottom: var(--hairline);
  outline-offset: -2px;
  overflow-wrap: anywhere;
  cursor: pointer;

  &[data-hovered],
  &:has(:checked) {
    background: var(--color-surface-muted);
  }
  ${media.phone} {
    padding-inline: var(--space-3);
  }
  ${media.wide} {
    &[aria-current] {
      background: var(--color-accent-soft);
      box-shadow: inset 3px 0 var(--color-accent);
    }
  }
`;
