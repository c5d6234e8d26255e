import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { paths } from '../paths';
import type { MailedLinkQuery } from './mailed-link.gen';

export type Purpose = NonNullable<MailedLinkQuery['mailedLink']>['purpose'];

interface Directions {
  page: (token: string) => string;
  /** Where to get another link, and what to know before going there. */
  renewal: { href: string; label: MessageDescriptor; advice?: MessageDescriptor };
}

const askAgain = msg`Ask for a new link`;
const signUpAgain = msg`Sign up again`;

export const purposes: Record<Purpose, Directions> = {
  RESEARCHER_SIGN_UP: {
    page: paths.signUpResearcherStep2,
    renewal: { href: paths.signUpResearcher, label: signUpAgain },
  },
  ORGANIZATION_SIGN_UP: {
    page: paths.confirmAccount,
    renewal: { href: paths.signUpOrganization, label: signUpAgain },
  },
  INVITED_SIGN_UP: {
    page: (token) => `${paths.invitationNewMail}/${token}`,
    renewal: {
      href: paths.invitationForm,
      label: signUpAgain,
      advice: msg`Open your invitation again to get a new one.`,
    },
  },
  ADMIN_SIGN_UP: {
    page: paths.signUpAdmin,
    renewal: {
      href: paths.adminSignIn,
      label: msg`Sign in to the console`,
      advice: msg`Ask an admin to invite you again. If there is none yet, restart Parley: it prints a new link.`,
    },
  },
  PASSWORD_RESET: {
    page: paths.resetPassword,
    renewal: { href: paths.forgotPassword, label: askAgain },
  },
  PASSWORD_CHANGE: {
    page: paths.confirmPassword,
    renewal: { href: paths.settings.password, label: askAgain },
  },
  EMAIL_CHANGE: {
    page: paths.confirmEmail,
    renewal: { href: paths.settings.email, label: askAgain },
  },
  ACCOUNT_DELETION: {
    page: paths.confirmDeletion,
    renewal: { href: paths.settings.deleteAccount, label: askAgain },
  },
};
