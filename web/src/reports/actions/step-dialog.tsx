import { toast } from '@parley/ui-kit';
import type { ComponentProps } from 'react';
import { FormDialog } from '../../forms/form-dialog';
import { LeaveGuard } from '../../forms/leave-guard';
import { Consequence } from '../origin/consequence';

export interface ReportDialogProps {
  id: string;
  onClose: () => void;
}

type Frame = ComponentProps<typeof FormDialog>;

interface Props<Values> extends Omit<Frame, 'onSubmit'> {
  form: Frame['form'] & {
    isDirty: boolean;
    submit: (action: (values: Values) => Promise<unknown>) => () => void;
  };
  consequence: string;
  ifImported?: string;
  /** What the toast says once it has worked. */
  done: string;
  onConfirm: (values: Values) => Promise<unknown>;
}

/** Says what an action on a report will do, asks for what it needs, and closes once it is done. */
export function StepDialog<Values>({
  consequence,
  ifImported,
  done,
  onConfirm,
  children,
  ...frame
}: Props<Values>) {
  const confirm = frame.form.submit(async (values) => {
    await onConfirm(values);
    toast('success', done);
    frame.onClose();
  });

  return (
    <FormDialog {...frame} onSubmit={confirm}>
      <Consequence ifImported={ifImported}>{consequence}</Consequence>
      {children}
      {frame.form.isDirty && <LeaveGuard />}
    </FormDialog>
  );
}
