import { Trans } from '@lingui/react/macro';
import { assetRules, type AssetDetails } from '@parley/schema';
import { Button, ButtonLink, Card, Form } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { LeaveGuard } from '../../forms/leave-guard';
import { useForm } from '../../forms/use-form';
import { AssetFields } from './asset-fields';

interface Props {
  label: string;
  values: AssetDetails;
  /** What its main button says. */
  action: string;
  cancelHref: string;
  onSave: (details: AssetDetails) => Promise<unknown>;
  /** Further fields, which keep their own values. */
  children?: ReactNode;
  hasOtherChanges?: boolean;
}

export function AssetForm(props: Props) {
  const { label, values, action, cancelHref, onSave, children, hasOtherChanges = false } = props;
  const form = useForm(assetRules, values);

  const actions = (
    <>
      <ButtonLink href={cancelHref}>
        <Trans>Cancel</Trans>
      </ButtonLink>
      <Button type="submit" variant="primary" isPending={form.isSubmitting}>
        {action}
      </Button>
    </>
  );
  return (
    <Card padding="roomy">
      <Form label={label} onSubmit={form.submit(onSave)} error={form.error} actions={actions}>
        <AssetFields form={form} />
        {children}
      </Form>
      {(form.isDirty || hasOtherChanges) && <LeaveGuard />}
    </Card>
  );
}
