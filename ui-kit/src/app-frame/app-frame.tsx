import { Trans, useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { Dialog, DialogTrigger, Modal } from 'react-aria-components';
import { styled } from 'styled-components';
import { IconButton } from '../button/button';
import { Backdrop } from '../dialog/backdrop';
import { media } from '../theme/tokens';
import { loadToasts } from '../toast/toast';
import { Wordmark } from '../wordmark/wordmark';

export interface AppFrameProps {
  /** The page's address. When it changes, the drawer closes. */
  location?: string;
  /** A list of `NavItem`s. */
  navigation: ReactNode;
  /** The start of the top bar: a `CommandButton`. */
  search?: ReactNode;
  /** The end of the top bar. */
  tools: ReactNode;
  /** `Banner`s that concern the whole application. They stay in view. */
  notices?: ReactNode;
  children: ReactNode;
}

const storageKey = 'parley.navigation-expanded';

/** The side navigation, which is a drawer on a narrow screen, and the top bar. */
export function AppFrame({
  location = '',
  navigation,
  search,
  tools,
  notices,
  children,
}: AppFrameProps) {
  const { t } = useLingui();
  const [isExpanded, setExpanded] = useState(() => localStorage.getItem(storageKey) !== 'false');

  const [drawerLocation, setDrawerLocation] = useState<string>();
  if (drawerLocation !== undefined && drawerLocation !== location) setDrawerLocation(undefined);

  useEffect(() => void Promise.allSettled([loadToasts()]), []);

  function toggle() {
    localStorage.setItem(storageKey, String(!isExpanded));
    setExpanded(!isExpanded);
  }

  const menu = (
    <Navigation aria-label={t`Main`}>
      <Brand>
        <Wordmark />
      </Brand>
      {navigation}
    </Navigation>
  );

  return (
    <Root>
      <SkipLink href="#content">
        <Trans>Skip to content</Trans>
      </SkipLink>
      {isExpanded && <Sidebar>{menu}</Sidebar>}
      <Body>
        <TopBar>
          <WideOnly>
            <IconButton
              icon="sidebar"
              label={t`Side navigation`}
              aria-expanded={isExpanded}
              onPress={toggle}
            />
          </WideOnly>
          <NarrowOnly>
            <DialogTrigger
              isOpen={drawerLocation !== undefined}
              onOpenChange={(isOpen) => setDrawerLocation(isOpen ? location : undefined)}
            >
              <IconButton icon="menu" label={t`Menu`} />
              <Backdrop isDismissable>
                <Drawer>
                  <Dialog aria-label={t`Menu`}>{menu}</Dialog>
                </Drawer>
              </Backdrop>
            </DialogTrigger>
            <Wordmark />
          </NarrowOnly>
          <Search>{search}</Search>
          <Group>{tools}</Group>
        </TopBar>
        <Notices>{notices}</Notices>
        <Main id="content" tabIndex={-1}>
          {children}
        </Main>
      </Body>
    </Root>
  );
}

const Root = styled.div`
  display: flex;
  min-height: 100dvh;
`;

const SkipLink = styled.a`
  position: fixed;
  z-index: 3;
  margin: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius-control);
  background: var(--color-surface);
  color: var(--color-accent);

  &:not(:focus) {
    translate: 0 -200%;
  }
`;

const Sidebar = styled.div`
  flex: 0 0 15.5rem;
  min-width: 0;
  border-right: var(--hairline);
  background: var(--color-surface);

  ${media.narrow} {
    display: none;
  }
`;

const Drawer = styled(Modal)`
  width: 17rem;
  background: var(--color-surface);
  box-shadow: var(--shadow-overlay);
`;

const Navigation = styled.nav`
  position: sticky;
  top: 0;
  display: flex;
  flex-direction: column;
  gap: 2px;
  max-height: 100dvh;
  padding: 0 var(--space-3) var(--space-3);
  overflow-y: auto;
`;

const Brand = styled.div`
  display: flex;
  flex: 0 0 var(--space-12);
  margin-bottom: var(--space-2);
  padding: 0 var(--space-1);
`;

const Body = styled.div`
  flex: 1;
  min-width: 0;

  ${media.wide} {
    &:has([data-fills-window]) {
      display: grid;
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
      height: max(100dvh, 40rem);

      > main {
        max-width: none;
        margin: 0;
        padding: var(--space-4) var(--space-6) var(--space-2);
      }
    }
  }
`;

const TopBar = styled.header`
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  align-items: center;
  gap: var(--space-1);
  height: var(--space-12);
  padding: 0 var(--space-3);
  border-bottom: var(--hairline);
  background: var(--color-surface);
`;

const Group = styled.div`
  display: flex;
  align-items: center;
  gap: var(--space-1);
`;

const Search = styled(Group)`
  flex: 1;

  ${media.narrow} {
    justify-content: flex-end;
  }
`;

const Notices = styled.div`
  position: sticky;
  top: var(--space-12);
  z-index: 2;
  display: grid;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3) 0;

  &:empty {
    padding: 0;
  }
`;

const WideOnly = styled(Group)`
  ${media.narrow} {
    display: none;
  }
`;

const NarrowOnly = styled(Group)`
  ${media.wide} {
    display: none;
  }
`;

const Main = styled.main`
  max-width: 76rem;
  margin: 0 auto;
  padding: var(--space-8) var(--space-8) var(--space-12);
  outline: none;

  ${media.phone} {
    padding: var(--space-6) var(--space-4) var(--space-12);
  }
`;
