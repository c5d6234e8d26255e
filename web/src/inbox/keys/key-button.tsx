import { useLingui } from '@lingui/react/macro';
import { ShortcutButton } from '@parley/ui-kit';
import type { ComponentProps, ReactNode } from 'react';
import { keys, type KeyName } from './keys';

interface Props extends Omit<ComponentProps<typeof ShortcutButton>, 'shortcut' | 'children'> {
  name: KeyName;
  /** In place of the key's usual label. */
  children?: ReactNode;
}

export function KeyButton({ name, children, ...props }: Props) {
  const { t } = useLingui();
  const [shortcut, label] = keys[name];
  return (
    <ShortcutButton {...props} shortcut={shortcut}>
      {children ?? t(label)}
    </ShortcutButton>
  );
}
