import { useId, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { styled } from 'styled-components';
import { NavGroup, NavItem } from '../app-frame/nav-item';
import { surface } from '../card/surface';
import { Icon, type IconName } from '../icon/icon';
import { media } from '../theme/tokens';

interface SubPage {
  label: string;
  href: string;
  icon: IconName;
  /** Whether the pages below it leave it unmarked. */
  isExact?: boolean;
}

export interface SubNavigationProps {
  label: string;
  groups: { label: string; pages: SubPage[] }[];
  /** The address of the page that `children` is. */
  location: string;
  children: ReactNode;
}

/** A section's pages, beside the current one. On a narrow screen they fold into a button above it. */
export function SubNavigation({ label, groups, location, children }: SubNavigationProps) {
  const listId = useId();
  const [openAt, setOpenAt] = useState<string>();
  if (openAt !== undefined && openAt !== location) setOpenAt(undefined);
  const isOpen = openAt !== undefined;

  return (
    <Root>
      <Navigation aria-label={label}>
        <Toggle
          aria-expanded={isOpen}
          aria-controls={listId}
          onPress={() => setOpenAt(isOpen ? undefined : location)}
        >
          {label}
          <Icon name="chevronDown" />
        </Toggle>
        <Pages id={listId} data-open={isOpen}>
          {groups.map((group) => (
            <NavGroup key={group.label} label={group.label}>
              {group.pages.map(({ label, href, icon, isExact }) => (
                <NavItem
                  key={href}
                  href={href}
                  icon={icon}
                  isCurrent={isExact ? location === href : `${location}/`.startsWith(`${href}/`)}
                >
                  {label}
                </NavItem>
              ))}
            </NavGroup>
          ))}
        </Pages>
      </Navigation>
      <div>{children}</div>
    </Root>
  );
}

const Root = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-6) var(--space-8);
  align-items: start;

  ${media.wide} {
    grid-template-columns: 14rem minmax(0, 48rem);
  }
`;

const Navigation = styled.nav`
  ${media.narrow} {
    ${surface}
  }
`;

const Toggle = styled(Button)`
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  padding: var(--space-2) var(--space-4);
  border: 0;
  border-radius: inherit;
  background: none;
  font-weight: var(--weight-medium);
  cursor: pointer;

  &[aria-expanded='true'] svg {
    rotate: 180deg;
  }
  ${media.wide} {
    display: none;
  }
`;

const Pages = styled.div`
  ${media.narrow} {
    padding: var(--space-2) var(--space-2) 0;
    border-top: var(--hairline);

    &[data-open='false'] {
      display: none;
    }
  }
`;
