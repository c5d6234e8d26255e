import { ConfirmDialog } from '@parley/ui-kit';
import { useState, type ComponentProps } from 'react';
import { describeFailure } from '../errors/describe-failure';

interface Props extends Omit<
  ComponentProps<typeof ConfirmDialog>,
  'isPending' | 'error' | 'onConfirm'
> {
  onConfirm: () => Promise<unknown>;
}

/** Asks before an action. It closes once the action has worked, and otherwise says why it didn't. */
export function ActionDialog({ onConfirm, ...props }: Props) {
  const [isPending, setPending] = useState(false);
  const [error, setError] = useState<string>();

  function confirm() {
    setError(undefined);
    setPending(true);
    onConfirm().then(props.onClose, (failure: unknown) => {
      setError(describeFailure(failure));
      setPending(false);
    });
  }

  return <ConfirmDialog {...props} isPending={isPending} error={error} onConfirm={confirm} />;
}
