// Asks for the link that confirms another address, and keeps the request, to show, correct or repeat.

import { i18n } from '@lingui/core';
import { client } from '../api/client';
import { InvitedSignUpStartDocument } from './invited-sign-up.gen';

const storageKey = 'parley.invitedSignUp';

/** Never stored, so a reload forgets it. */
let lastPassword = '';

export function lastInvitedRequest() {
  const kept = new URLSearchParams(sessionStorage.getItem(storageKey) ?? '');
  return {
    fullName: kept.get('fullName') ?? '',
    email: kept.get('email') ?? '',
    username: kept.get('username') ?? '',
    password: lastPassword,
  };
}

export async function requestOtherAddress(
  token: string,
  input: ReturnType<typeof lastInvitedRequest>,
) {
  await client.mutate({
    mutation: InvitedSignUpStartDocument,
    variables: { token, input, locale: i18n.locale },
  });
  const { password, ...names } = input;
  lastPassword = password;
  sessionStorage.setItem(storageKey, new URLSearchParams(names).toString());
}
