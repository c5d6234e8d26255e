// Asks for sign-up links, and keeps what was asked for, to show, correct or send again.

import { i18n } from '@lingui/core';
import { client } from '../api/client';
import { keepWantedPath } from '../check-mail/wanted-path';
import { OrganizationSignUpDocument, ResearcherSignUpStartDocument } from './sign-up.gen';

const researcherKey = 'parley.researcherSignUp';
const organizationKey = 'parley.organizationSignUp';

/** Never stored, so a reload forgets it. */
let lastPassword = '';

export const lastResearcherAddress = () => sessionStorage.getItem(researcherKey) ?? '';

export async function requestResearcherLink(email: string, next: string | undefined) {
  await client.mutate({
    mutation: ResearcherSignUpStartDocument,
    variables: { email, locale: i18n.locale },
  });
  sessionStorage.setItem(researcherKey, email);
  keepWantedPath(next);
}

export function lastOrganizationRequest() {
  const kept = new URLSearchParams(sessionStorage.getItem(organizationKey) ?? '');
  return {
    organizationName: kept.get('organizationName') ?? '',
    fullName: kept.get('fullName') ?? '',
    email: kept.get('email') ?? '',
    username: kept.get('username') ?? '',
    password: lastPassword,
  };
}

export async function requestOrganizationLink(
  input: ReturnType<typeof lastOrganizationRequest>,
  next: string | undefined,
) {
  await client.mutate({
    mutation: OrganizationSignUpDocument,
    variables: { input, locale: i18n.locale },
  });
  const { password, ...names } = input;
  lastPassword = password;
  sessionStorage.setItem(organizationKey, new URLSearchParams(names).toString());
  keepWantedPath(next);
}
