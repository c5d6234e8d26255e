import { createFileRoute } from '@tanstack/react-router';
import { MailPage } from '../../../platform/mail/mail-page';

export const Route = createFileRoute('/_app/_console/admin/mail')({ component: MailPage });
