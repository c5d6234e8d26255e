import { Card, Inline, Stack, Text } from '@parley/ui-kit';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Why the action is unavailable. */
  obstacle?: string;
  action?: ReactNode;
  children: ReactNode;
}

/** Says where things stand, beside what can be done about it. */
export function Callout({ title, obstacle, action, children }: Props) {
  return (
    <Card>
      <Inline justify="between" gap={3}>
        <Stack gap={1}>
          <Text weight="strong">{title}</Text>
          <Text as="p" tone="neutral">
            {children}
          </Text>
          {obstacle && (
            <Text as="p" tone="warning">
              {obstacle}
            </Text>
          )}
        </Stack>
        {action && <Inline>{action}</Inline>}
      </Inline>
    </Card>
  );
}
