import { Button, Card, Form } from '@parley/ui-kit';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  form: { error?: string; isSubmitting: boolean };
  /** What its button says. */
  action: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** A form on a page, with one button. */
export function FormCard({ label, form, action, onSubmit, children }: Props) {
  const button = (
    <Button type="submit" variant="primary" isPending={form.isSubmitting}>
      {action}
    </Button>
  );
  return (
    <Card padding="roomy">
      <Form label={label} onSubmit={onSubmit} error={form.error} actions={button}>
        {children}
      </Form>
    </Card>
  );
}
