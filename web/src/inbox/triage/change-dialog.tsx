import { Plural } from '@lingui/react/macro';
import { Inline, Stack, Text, TextArea, type FieldProps } from '@parley/ui-kit';
import type { ComponentProps } from 'react';
import { FormDialog } from '../../forms/form-dialog';
import { LeaveGuard } from '../../forms/leave-guard';
import { useMessageLabel } from '../../reports/actions/message-field';
import { nameOfReport } from '../../reports/name-of-report';
import { Consequence } from '../../reports/origin/consequence';
import { ReplyPicker, TemplatePicker } from '../../reports/replies/reply-picker';
import type { Change, Targets } from './change';

export interface ChangeDialogProps {
  organizationId: string;
  targets: Targets;
  onApply: (change: Change) => Promise<unknown>;
  onClose: () => void;
}

type Frame = ComponentProps<typeof FormDialog>;

interface Props<Values> extends ChangeDialogProps, Omit<Frame, 'onSubmit'> {
  form: Frame['form'] & {
    isDirty: boolean;
    submit: (action: (values: Values) => Promise<unknown>) => () => void;
  };
  consequence: string;
  changeOf: (values: Values) => Change;
}

/** Names the reports, says what will happen to them, and closes once it has. */
export function ChangeDialog<Values>(props: Props<Values>) {
  const { targets, consequence, changeOf, onApply, children, ...frame } = props;
  const confirm = frame.form.submit(async (values) => {
    await onApply(changeOf(values));
    frame.onClose();
  });

  return (
    <FormDialog {...frame} onSubmit={confirm}>
      <Stack gap={1}>
        <Text as="p" weight="medium">
          {targets.length === 1 ? (
            nameOfReport(targets[0])
          ) : (
            <Plural value={targets.length} one="# selected report" other="# selected reports" />
          )}
        </Text>
        <Consequence>{consequence}</Consequence>
      </Stack>
      {children}
      {frame.form.isDirty && <LeaveGuard ignoresSearch />}
    </FormDialog>
  );
}

interface WordsProps
  extends Omit<FieldProps<string>, 'label'>, Pick<ChangeDialogProps, 'organizationId' | 'targets'> {
  label?: string;
  autoFocus?: boolean;
}

/** A message, with the saved replies. For many reports their placeholders stay, to be filled for each. */
export function Words({ organizationId, targets, label, ...field }: WordsProps) {
  const usualLabel = useMessageLabel();
  const { value, onChange } = field;
  return (
    <Stack gap={1}>
      <TextArea {...field} label={label ?? usualLabel} />
      <Inline>
        {targets.length === 1 ? (
          <ReplyPicker reportId={targets[0].id} format="plain" {...{ value, onChange }} />
        ) : (
          <TemplatePicker {...{ organizationId, value, onChange }} />
        )}
      </Inline>
    </Stack>
  );
}
