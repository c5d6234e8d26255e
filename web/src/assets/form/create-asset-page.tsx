import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { blankAsset, type AssetDetails } from '@parley/schema';
import { Page, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { paths } from '../../paths';
import { PlanPrompt } from '../../plans/locked-feature';
import type { CurrentOrganization } from '../../session/viewer';
import { forgetLists } from '../forget-lists';
import { LimitReason } from '../limit-reason';
import { useAllowance, type Allowance } from '../use-allowance';
import { AssetForm } from './asset-form';
import { AssetCreateDocument } from './create-asset-page.gen';

interface Props {
  organization: CurrentOrganization;
}

export function CreateAssetPage({ organization }: Props) {
  const { t } = useLingui();
  const { result, allowance } = useAllowance(organization.id);
  const { name } = organization;

  return (
    <Page
      title={t`Create an asset`}
      breadcrumbs={[{ label: t`Assets`, href: paths.assets }]}
      summary={t`It will be active, and count towards the plan of ${name}.`}
    >
      <Loaded result={result} value={allowance} skeleton="document">
        {(known) => <Creation organization={organization} allowance={known} />}
      </Loaded>
    </Page>
  );
}

function Creation({ organization, allowance }: Props & { allowance: Allowance }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const [create] = useMutation(AssetCreateDocument, { update: forgetLists });
  // If someone else takes the last place, the form stays with what was typed in it.
  const [wasFull] = useState(allowance.isFull);

  async function save(details: AssetDetails) {
    const input = { ...details, organizationId: organization.id };
    const { data } = await create({ variables: { input } });
    toast('success', t`The asset is created.`);
    await navigate({ href: paths.asset(data.assetCreate.id), ignoreBlocker: true });
  }

  return wasFull && allowance.isFull ? (
    <PlanPrompt organization={organization} title={t`No room for another active asset`}>
      <LimitReason limit={allowance.limit} />
    </PlanPrompt>
  ) : (
    <AssetForm
      label={t`Create an asset`}
      values={blankAsset}
      action={t`Create the asset`}
      cancelHref={paths.assets}
      onSave={save}
    />
  );
}
