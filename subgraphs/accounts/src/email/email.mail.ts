import { defineConsumer, type Template } from '@parley/kit';
import { mailUser } from '../user/mail-user';
import type { UserRow } from '../user/user.table';
import { loadUser } from '../user/user.type';

const emailChangedMail: Template<UserRow> = {
  'en-GB': ({ username, email }) => ({
    subject: 'Your e-mail address has changed',
    paragraphs: [
      `Your Parley account ${username} now uses ${email}.`,
      'If you did not do this, tell the platform’s administrators at once.',
    ],
  }),
  'fr-FR': ({ username, email }) => ({
    subject: 'Votre adresse e-mail a changé',
    paragraphs: [
      `Votre compte Parley ${username} utilise désormais ${email}.`,
      'Si ce n’était pas vous, prévenez sans attendre les administrateurs de la plateforme.',
    ],
  }),
};

export const warnPreviousAddress = defineConsumer(
  'accounts.warnPreviousAddress',
  ['email-changed'],
  async (ctx, { id: key, subjectId }) => {
    const user = await loadUser(ctx, subjectId);
    if (!user?.previousEmail) return;
    await mailUser(
      ctx,
      { key, user: { ...user, email: user.previousEmail } },
      emailChangedMail,
      user,
    );
  },
);
