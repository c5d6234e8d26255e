import { useQuery } from '@apollo/client/react';
import { SignedInUsernameDocument } from './use-signed-in-username.gen';

/** Asks the server each time, because using a link can end the session. */
export const useSignedInUsername = () =>
  useQuery(SignedInUsernameDocument, { fetchPolicy: 'no-cache' }).data?.viewer?.username;
