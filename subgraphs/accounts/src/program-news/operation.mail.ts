import { defineConsumer, type Template } from '@parley/kit';
import { mailUser } from '../user/mail-user';
import { loadUser } from '../user/user.type';

const answered: Template<{ isAccepted: boolean }> = {
  'en-GB': ({ isAccepted }) => ({
    subject: isAccepted ? 'Your operation is accepted' : 'Your operation is declined',
    paragraphs: ['An admin has answered your request for an operation.'],
    action: { label: 'Read the answer', path: '/operations' },
  }),
  'fr-FR': ({ isAccepted }) => ({
    subject: isAccepted ? 'Votre opération est acceptée' : 'Votre opération est déclinée',
    paragraphs: ['Un administrateur a répondu à votre demande d’opération.'],
    action: { label: 'Lire la réponse', path: '/operations' },
  }),
};

export const mailOfOperationAnswer = defineConsumer(
  'accounts.mail.operation-request-answered',
  ['operation-request-accepted', 'operation-request-declined'],
  async (ctx, { id, payload }) => {
    const user = await loadUser(ctx, payload.userId);
    if (user)
      await mailUser(ctx, { key: id, user }, answered, {
        isAccepted: payload.type === 'operation-request-accepted',
      });
  },
);
