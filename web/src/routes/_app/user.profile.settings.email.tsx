import { createFileRoute } from '@tanstack/react-router';
import { EmailPage } from '../../security/email/email-page';

export const Route = createFileRoute('/_app/user/profile/settings/email')({ component: EmailPage });
