import { Trans } from '@lingui/react/macro';
import { Button, Dialog, Form } from '@parley/ui-kit';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  form: { error?: string; isSubmitting: boolean };
  /** What its main button says. */
  action: string;
  variant?: 'primary' | 'danger';
  size?: 'regular' | 'wide';
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form over the page, which is sent or cancelled. */
export function FormDialog(props: Props) {
  const { title, form, action, variant = 'primary', size, onSubmit, onClose, children } = props;
  const actions = (
    <>
      <Button onPress={onClose}>
        <Trans>Cancel</Trans>
      </Button>
      <Button type="submit" variant={variant} isPending={form.isSubmitting}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size={size} onClose={onClose}>
      <Form label={title} onSubmit={onSubmit} error={form.error} actions={actions}>
        {children}
      </Form>
    </Dialog>
  );
}
