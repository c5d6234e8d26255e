import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { roleHas } from '@parley/schema';
import { Stack, Text, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { ActionDialog } from '../../forms/action-dialog';
import { paths } from '../../paths';
import { useViewer } from '../../session/viewer';
import { forgetLists } from '../forget-lists';
import type { Member } from './member';
import { AssetMemberRemoveDocument, AssetOwnerChangeDocument } from './member-dialogs.gen';
import { AssetTeamPageDocument, type AssetTeamPageQuery } from './team-page.gen';

interface Props {
  asset: NonNullable<AssetTeamPageQuery['asset']>;
  member: Member;
  onClose: () => void;
}

const refreshingTeam = { refetchQueries: [AssetTeamPageDocument], awaitRefetchQueries: true };

export function RemoveMemberDialog({ asset, member, onClose }: Props) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { name } = member;
  const { title } = asset;
  const keepsAccess = roleHas(member.organizationRole, 'asset:viewAll');
  const isShutOut = useViewer().id === member.id && !keepsAccess;
  const [remove] = useMutation(AssetMemberRemoveDocument, { update: forgetLists });

  async function confirm() {
    const variables = { assetId: asset.id, userId: member.id };
    await remove({ variables, ...(!isShutOut && refreshingTeam) });
    toast('success', t`${name} is no longer on the team of ${title}.`);
    if (isShutOut) await navigate({ href: paths.assets, replace: true });
  }

  return (
    <ActionDialog
      title={t`Remove ${name} from the team of ${title}?`}
      confirmLabel={t`Remove from the team`}
      tone="danger"
      onConfirm={confirm}
      onClose={onClose}
    >
      {keepsAccess && t`Their role in the organization still gives them access to every asset.`}
      {isShutOut &&
        t`You will lose access to this asset, its programs and their reports, until someone adds you again.`}
      {!keepsAccess &&
        !isShutOut &&
        t`They will lose access to this asset, its programs and their reports. They stay in the organization.`}
    </ActionDialog>
  );
}

export function ChangeOwnerDialog({ asset, member, onClose }: Props) {
  const { t } = useLingui();
  const [changeOwner] = useMutation(AssetOwnerChangeDocument, refreshingTeam);
  const { name, username } = member;
  const { title, owner } = asset;
  const isOwn = useViewer().id === owner?.user?.id;
  const ownerName = owner?.fullName || owner?.user?.username;

  async function confirm() {
    await changeOwner({ variables: { assetId: asset.id, userId: member.id } });
    toast('success', t`${name} now owns the asset ${title}.`);
  }

  return (
    <ActionDialog
      title={t`Make ${name} the owner of ${title}?`}
      confirmLabel={t`Change the owner`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack gap={3}>
        <Text as="p">
          <Trans>
            {name} ({username}) will be at least its asset manager: able to edit or delete it,
            manage its team and pay its programs’ rewards.
          </Trans>
        </Text>
        {isOwn && (
          <Text as="p" weight="strong">
            <Trans>
              You stay on its team, with your role in the organization. Only the new owner or a
              manager can give it back.
            </Trans>
          </Text>
        )}
        {!isOwn && ownerName && (
          <Text as="p">
            <Trans>{ownerName} stays on its team, with their role in the organization.</Trans>
          </Text>
        )}
      </Stack>
    </ActionDialog>
  );
}
