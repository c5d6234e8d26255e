import { Trans, useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { styled } from 'styled-components';
import { Button } from '../button/button';
import { Icon } from '../icon/icon';
import { HiddenOnPhone, Inline } from '../layout/layout';

export interface ActiveFilter {
  id: string;
  /** Says both what and which, such as "Severity: High". */
  label: string;
  onRemove: () => void;
}

export interface FilterBarProps {
  label: string;
  /** Sits at the far end, such as a `ColumnChooser` or an export. */
  actions?: ReactNode;
  /** Each is shown as a chip that removes it. */
  active?: readonly ActiveFilter[];
  /** Removes them all. Offered while any is active. */
  onClear?: () => void;
  /** For a list with many filters. A button unfolds the rest, and on a phone all but the search. */
  many?: { common: ReactNode; rest: ReactNode };
  /** A `SearchField`, then the filters if they are few. */
  children: ReactNode;
}

export function FilterBar(props: FilterBarProps) {
  const { label, actions, active = [], onClear, many, children } = props;
  const { t } = useLingui();
  const root = useRef<HTMLDivElement>(null);
  const [isUnfolded, setUnfolded] = useState(false);
  const atEnd = actions && <Actions>{actions}</Actions>;

  // The pressed button is about to go, and would take the keyboard's place in the page with it.
  function keepFocus(change: () => void) {
    root.current?.focus();
    change();
  }

  return (
    <Root ref={root} role="search" aria-label={label} tabIndex={-1}>
      <Inline>
        {children}
        {many && (
          <>
            <Common>
              <HiddenOnPhone>{many.common}</HiddenOnPhone>
            </Common>
            <Button
              variant="quiet"
              icon={isUnfolded ? 'minus' : 'add'}
              aria-expanded={isUnfolded}
              onPress={() => setUnfolded(!isUnfolded)}
            >
              <HiddenOnPhone instead={t`Filters`}>{t`More filters`}</HiddenOnPhone>
            </Button>
          </>
        )}
        {many ? <HiddenOnPhone>{atEnd}</HiddenOnPhone> : atEnd}
      </Inline>
      {many && isUnfolded && (
        <Unfolded>
          <HiddenOnPhone instead={many.common}>{null}</HiddenOnPhone>
          {many.rest}
          <HiddenOnPhone instead={atEnd}>{null}</HiddenOnPhone>
        </Unfolded>
      )}
      {active.length > 0 && (
        <Inline>
          <Chips aria-label={t`Active filters`}>
            {active.map(({ id, label: filter, onRemove }) => (
              <li key={id}>
                <Chip
                  aria-label={t`Remove the filter ${filter}`}
                  onPress={() => keepFocus(onRemove)}
                >
                  {filter}
                  <Icon name="close" size={12} />
                </Chip>
              </li>
            ))}
          </Chips>
          {onClear && (
            <Button variant="quiet" onPress={() => keepFocus(onClear)}>
              <Trans>Clear filters</Trans>
            </Button>
          )}
        </Inline>
      )}
    </Root>
  );
}

const Root = styled.div`
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
  outline: none;
`;

const Common = styled.div`
  display: contents;
  --select-width: 10rem;
`;

const Unfolded = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: var(--space-2);
  --select-width: 0;
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  margin-inline-start: auto;
`;

const Chips = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  list-style: none;
`;

const Chip = styled(AriaButton)`
  display: flex;
  align-items: center;
  gap: var(--space-1);
  min-height: var(--space-6);
  padding: 2px var(--space-2);
  border: 1px solid transparent;
  border-radius: var(--radius-control);
  background: var(--color-accent-soft);
  color: var(--color-accent);
  font-size: var(--text-sm);
  font-weight: var(--weight-medium);
  text-align: start;
  overflow-wrap: anywhere;
  cursor: pointer;

  &[data-hovered] {
    border-color: currentColor;
  }
`;
