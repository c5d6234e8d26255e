import type { Context, MailRow } from '@parley/kit';

export const mailActions = ['READ', 'RESEND'] as const;
type MailAction = (typeof mailActions)[number];

/** A letter can open an account, so an admin reads one only where nothing else can deliver it. */
export function actionsOnMail({ config }: Context, { status }: MailRow): MailAction[] {
  if (status === 'KEPT') return ['READ'];
  return status === 'FAILED' && config.smtp ? ['RESEND'] : [];
}
