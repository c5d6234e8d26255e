import type { ReactNode, SubmitEventHandler } from 'react';
import { Banner } from '../banner/banner';
import { Inline, Stack } from '../layout/layout';

export interface FormProps {
  label: string;
  onSubmit: SubmitEventHandler;
  /** A failure that belongs to no field. It is shown by the buttons, where the user is looking. */
  error?: string;
  actions: ReactNode;
  children: ReactNode;
}

export function Form({ label, onSubmit, error, actions, children }: FormProps) {
  return (
    <form aria-label={label} onSubmit={onSubmit} noValidate>
      <Stack>
        {children}
        {error && <Banner tone="danger">{error}</Banner>}
        <Inline justify="end">{actions}</Inline>
      </Stack>
    </form>
  );
}
