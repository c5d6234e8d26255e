import { useLingui } from '@lingui/react/macro';
import { styled } from 'styled-components';
import { media } from '../theme/tokens';

export interface KeyCapProps {
  /** Keys that are held together, as in `Shift+D`. */
  shortcut: string;
  /** For a control that has `aria-keyshortcuts`. A phone then leaves it out. */
  isHint?: boolean;
}

export function KeyCap({ shortcut, isHint }: KeyCapProps) {
  const { t } = useLingui();
  const names: Record<string, string> = {
    Shift: t({ message: 'Shift', context: 'key' }),
    Enter: t({ message: 'Enter', context: 'key' }),
    Escape: t({ message: 'Esc', context: 'key' }),
  };
  return (
    <Cap aria-hidden={isHint}>
      {shortcut
        .split('+')
        .map((key) => names[key] ?? key)
        .join(' ')}
    </Cap>
  );
}

const Cap = styled.kbd`
  flex: none;
  min-width: 18px;
  padding: 0 var(--space-1);
  border: 1px solid color-mix(in srgb, currentColor 30%, transparent);
  border-radius: var(--space-1);
  font: var(--weight-medium) var(--text-xs) / var(--space-4) var(--font-sans);
  text-align: center;
  white-space: nowrap;

  ${media.phone} {
    &[aria-hidden='true'] {
      display: none;
    }
  }
`;
