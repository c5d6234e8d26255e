import { Banner, Button, Card, Inline, Stack } from '@parley/ui-kit';
import { useState, useTransition, type ReactNode } from 'react';
import { describeFailure } from '../errors/describe-failure';

interface Props {
  action: string;
  variant?: 'primary' | 'danger';
  onConfirm: () => Promise<unknown>;
  /** What the button will do. */
  children: ReactNode;
}

export function ConfirmationCard({ action, variant = 'primary', onConfirm, children }: Props) {
  const [isPending, run] = useTransition();
  const [problem, setProblem] = useState<string>();

  async function confirm() {
    await onConfirm().catch((error: unknown) => setProblem(describeFailure(error)));
  }

  return (
    <Card padding="roomy">
      <Stack>
        {children}
        {problem && !isPending && <Banner tone="danger">{problem}</Banner>}
        <Inline justify="end">
          <Button variant={variant} isPending={isPending} onPress={() => run(confirm)}>
            {action}
          </Button>
        </Inline>
      </Stack>
    </Card>
  );
}
