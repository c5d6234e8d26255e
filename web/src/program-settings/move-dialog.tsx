import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { required, text } from '@parley/schema';
import { Select, Text, toast } from '@parley/ui-kit';
import * as z from 'zod/mini';
import { Loaded } from '../api/loaded';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { ProgramAssetsDocument } from '../program-editor/create-page.gen';
import { refreshProgram, useProgram } from '../program-pages/use-program';
import { ProgramMoveDocument } from './lifecycle.gen';

const rules = z.object({ assetId: required(text(100)) });

export function MoveDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const { id, asset, organization } = useProgram();
  const result = useQuery(ProgramAssetsDocument, {
    variables: { organizationId: organization?.id ?? '' },
  });
  const [move] = useMutation(ProgramMoveDocument, refreshProgram);
  const form = useForm(rules, { assetId: '' });

  const save = form.submit(async ({ assetId }) => {
    await move({ variables: { id, assetId } });
    toast('success', t`The program is moved.`);
    onClose();
  });

  return (
    <FormDialog
      title={t`Move the program`}
      form={form}
      action={t`Move`}
      onSubmit={save}
      onClose={onClose}
    >
      <Text
        as="p"
        tone="neutral"
      >{t`Its reports go with it. Members who cannot access the other asset lose their access to them, unless they have a role in the program itself.`}</Text>
      <Loaded result={result} value={result.data?.assets} skeleton="lines">
        {({ nodes }) => {
          const others = nodes.filter(
            (other) => other.id !== asset?.id && other.viewerActions.includes('EDIT'),
          );
          return (
            <Field form={form} name="assetId">
              {(field) => (
                <Select
                  {...field}
                  label={t`Destination asset`}
                  description={others.length === 0 && t`You have no other active asset.`}
                  options={others.map((other) => ({ value: other.id, label: other.title }))}
                />
              )}
            </Field>
          );
        }}
      </Loaded>
    </FormDialog>
  );
}
