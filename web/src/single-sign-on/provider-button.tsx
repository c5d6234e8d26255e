import { Button } from '@parley/ui-kit';
import { useTransition, type ReactNode } from 'react';
import { toastFailure } from '../errors/toast-failure';
import type { Trip } from './departure';
import { startSingleSignOn } from './start';

interface Props extends Trip {
  variant?: 'primary';
  children: ReactNode;
}

export function ProviderButton({ variant, children, ...trip }: Props) {
  const [isPending, run] = useTransition();
  return (
    <Button
      variant={variant}
      isPending={isPending}
      onPress={() => run(() => startSingleSignOn(trip).catch(toastFailure))}
    >
      {children}
    </Button>
  );
}
