import { useQuery } from '@apollo/client/react';
import { SignedInUsernameDocument } from './use-signed-in-username.gen';

/** Null for a visitor. It asks the server each time, because using a link can end the session. */
export function useSignedInUsername() {
  const { data } = useQuery(SignedInUsernameDocument, { fetchPolicy: 'no-cache' });
  return data && (data.viewer?.username ?? null);
}
