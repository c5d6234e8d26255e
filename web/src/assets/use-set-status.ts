import { useMutation } from '@apollo/client/react';
import type { AssetStatus } from '@parley/schema';
import { AssetActivateDocument, AssetDeactivateDocument } from './use-set-status.gen';

export function useSetStatus(id: string) {
  const [activate] = useMutation(AssetActivateDocument, { variables: { id } });
  const [deactivate] = useMutation(AssetDeactivateDocument, { variables: { id } });
  return async (status: AssetStatus) => {
    await (status === 'ACTIVE' ? activate() : deactivate());
  };
}
