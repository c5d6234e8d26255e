import { useApolloClient, useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { inMegabytes, limits } from '@parley/schema';
import { AvatarPicker, Card, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { fetchFromParley } from '../api/fetch-from-parley';
import { describeFailure } from '../errors/describe-failure';
import { Failure, failureOfResponse } from '../errors/failure';
import { useRefreshViewer } from '../session/viewer';
import { AvatarRemoveDocument } from './avatar-card.gen';
import type { Account } from './own-profile-page';
import { OwnProfileDocument } from './own-profile-page.gen';

async function upload(file: File) {
  if (file.size > limits.imageBytes) throw new Failure('IMAGE_TOO_LARGE');
  const response = await fetchFromParley('/files/avatar', { method: 'POST', body: file });
  if (!response.ok) throw failureOfResponse(await response.text());
}

export function AvatarCard({ account }: { account: Account }) {
  const { t } = useLingui();
  const client = useApolloClient();
  const refreshViewer = useRefreshViewer();
  const [remove] = useMutation(AvatarRemoveDocument);
  const [state, setState] = useState<{ isPending?: boolean; error?: string }>({});

  async function change(action: Promise<unknown>, done: string) {
    setState({ isPending: true });
    try {
      await action;
      await Promise.all([
        client.refetchQueries({ include: [OwnProfileDocument] }),
        refreshViewer(),
      ]);
      setState({});
      toast('success', done);
    } catch (error) {
      setState({ error: describeFailure(error) });
    }
  }

  const megabytes = inMegabytes(limits.imageBytes);
  return (
    <Card padding="roomy">
      <AvatarPicker
        {...state}
        label={t`Picture`}
        description={t`PNG, JPEG or GIF, up to ${megabytes} MB. It is cropped to a square, and its metadata is removed.`}
        name={account.username}
        src={account.avatarUrl}
        types={['image/png', 'image/jpeg', 'image/gif']}
        onFile={(file) => void change(upload(file), t`Your picture is saved.`)}
        onRemove={() => void change(remove(), t`Your picture is removed.`)}
      />
    </Card>
  );
}
