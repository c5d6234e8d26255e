import { Trans, useLingui } from '@lingui/react/macro';
import { useEffect } from 'react';
import { Button } from 'react-aria-components';
import { styled } from 'styled-components';
import { Icon } from '../icon/icon';
import { media } from '../theme/tokens';

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Opens the command palette, when pressed and on Ctrl-K or Cmd-K. */
export function CommandButton({ onOpen }: { onOpen: () => void }) {
  const { t } = useLingui();

  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent) {
      // An editor may have taken the same keys for itself.
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      onOpen();
    }
    addEventListener('keydown', openOnShortcut);
    return () => removeEventListener('keydown', openOnShortcut);
  }, [onOpen]);

  return (
    <Root aria-label={t`Search`} onPress={onOpen}>
      <Icon name="search" />
      <span>
        <Trans>Search</Trans>
      </span>
      <kbd aria-hidden>{isApple ? '⌘ K' : 'Ctrl K'}</kbd>
    </Root>
  );
}

const Root = styled(Button)`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 17rem;
  height: var(--control-height);
  padding: 0 var(--space-2);
  border: 0;
  border-radius: var(--radius-control);
  background: var(--color-surface-muted);
  color: var(--color-text-muted);
  cursor: pointer;

  &[data-hovered] {
    background: var(--color-surface-active);
  }
  kbd {
    margin-left: auto;
    font: var(--text-xs) var(--font-sans);
  }

  ${media.narrow} {
    justify-content: center;
    width: var(--control-height);
    background: none;

    span,
    kbd {
      display: none;
    }
  }
`;
