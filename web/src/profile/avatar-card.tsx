import { useApolloClient, useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { inMegabytes, limits } from '@parley/schema';
import { PictureCard } from '../forms/picture-card';
import { useRefreshViewer } from '../session/viewer';
import { AvatarRemoveDocument } from './avatar-card.gen';
import type { Account } from './own-profile-page';
import { OwnProfileDocument } from './own-profile-page.gen';

export function AvatarCard({ account }: { account: Account }) {
  const { t } = useLingui();
  const client = useApolloClient();
  const refreshViewer = useRefreshViewer();
  const [remove] = useMutation(AvatarRemoveDocument);
  const megabytes = inMegabytes(limits.imageBytes);

  return (
    <PictureCard
      label={t`Picture`}
      description={t`PNG, JPEG or GIF, up to ${megabytes} MB. It is cropped to a square, and its metadata is removed.`}
      name={account.username}
      src={account.avatarUrl}
      uploadPath="/files/avatar"
      onRemove={remove}
      onChanged={() =>
        Promise.all([client.refetchQueries({ include: [OwnProfileDocument] }), refreshViewer()])
      }
    />
  );
}
