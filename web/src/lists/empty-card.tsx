import { Card, EmptyState } from '@parley/ui-kit';
import type { ComponentProps } from 'react';

/** Stands in for a list that has nothing in it yet. */
export function EmptyCard(props: ComponentProps<typeof EmptyState>) {
  return (
    <Card>
      <EmptyState {...props} />
    </Card>
  );
}
