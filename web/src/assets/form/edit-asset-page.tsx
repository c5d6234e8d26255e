import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { assetStatuses, type AssetDetails, type AssetStatus } from '@parley/schema';
import { ChoiceGroup, Page, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { ForbiddenPage } from '../../errors/error-pages';
import { paths } from '../../paths';
import { assetStatusNames, assetStatusSummaries } from '../asset-names';
import { useSetStatus } from '../use-set-status';
import { AssetForm } from './asset-form';
import {
  AssetUpdateDocument,
  EditAssetPageDocument,
  type EditedAssetFragment,
} from './edit-asset-page.gen';

export function EditAssetPage({ id }: { id: string }) {
  const { t } = useLingui();
  // A form reads its values once, so they must not come from a stale cache.
  const result = useQuery(EditAssetPageDocument, {
    variables: { id },
    fetchPolicy: 'network-only',
  });

  return (
    <Loaded result={result} value={result.data?.asset} skeleton="document">
      {(asset) =>
        asset.viewerActions.includes('EDIT') ? (
          <Page
            title={t`Edit the asset`}
            breadcrumbs={[
              { label: t`Assets`, href: paths.assets },
              { label: asset.title, href: paths.asset(id) },
            ]}
          >
            <Editing asset={asset} />
          </Page>
        ) : (
          <ForbiddenPage reason={t`An asset is edited by its owner and its managers.`} />
        )
      }
    </Loaded>
  );
}

function Editing({ asset }: { asset: EditedAssetFragment }) {
  const { t } = useLingui();
  const { id, title, type, environment, criticality, description, targets } = asset;
  const { monitoringPerimeters } = asset;
  const navigate = useNavigate();
  const [update] = useMutation(AssetUpdateDocument);
  const setStatus = useSetStatus(id);
  const [chosenStatus, chooseStatus] = useState<AssetStatus>();
  const status = chosenStatus ?? asset.status;

  async function save(input: AssetDetails) {
    // The plan may refuse this, and then nothing has been saved.
    if (status !== asset.status) await setStatus(status);
    await update({ variables: { id, input } });
    toast('success', t`Your changes are saved.`);
    await navigate({ href: paths.asset(id), ignoreBlocker: true });
  }

  return (
    <AssetForm
      label={t`Edit the asset`}
      values={{ title, type, environment, criticality, description, targets, monitoringPerimeters }}
      action={t`Save`}
      cancelHref={paths.asset(id)}
      onSave={save}
      hasOtherChanges={status !== asset.status}
    >
      <ChoiceGroup
        label={t`Status`}
        options={assetStatuses.map((value) => ({
          value,
          label: t(assetStatusNames[value]),
          description: t(assetStatusSummaries[value]),
        }))}
        value={status}
        onChange={chooseStatus}
      />
    </AssetForm>
  );
}
