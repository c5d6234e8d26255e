import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { assetRules, blankAsset } from '@parley/schema';
import { FormDialog } from '../../forms/form-dialog';
import { useForm } from '../../forms/use-form';
import { forgetLists } from '../forget-lists';
import { AssetFields } from './asset-fields';
import { AssetCreateDocument } from './create-asset-page.gen';

interface Props {
  organizationId: string;
  onCreated: (id: string) => void;
  onClose: () => void;
}

export function CreateAssetDialog({ organizationId, onCreated, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(assetRules, blankAsset);
  const [create] = useMutation(AssetCreateDocument, { update: forgetLists });

  const save = form.submit(async (details) => {
    const { data } = await create({ variables: { input: { ...details, organizationId } } });
    onCreated(data.assetCreate.id);
    onClose();
  });

  return (
    <FormDialog
      title={t`Create an asset`}
      form={form}
      action={t`Create the asset`}
      size="wide"
      onSubmit={save}
      onClose={onClose}
    >
      <AssetFields form={form} />
    </FormDialog>
  );
}
