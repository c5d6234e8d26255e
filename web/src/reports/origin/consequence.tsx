import { useLingui } from '@lingui/react/macro';
import { Text } from '@parley/ui-kit';
import { use } from 'react';
import { IsImported } from './is-imported';

interface Props {
  children: string;
  /** For an action of which there is more to say than that no researcher hears of it. */
  ifImported?: string;
}

/** What an action on a report will do. */
export function Consequence({ children, ifImported }: Props) {
  const { t } = useLingui();
  return (
    <Text as="p" tone="neutral">
      {use(IsImported)
        ? (ifImported ??
          t`An imported report has no researcher to tell, and earns no reward or kudos.`)
        : children}
    </Text>
  );
}
