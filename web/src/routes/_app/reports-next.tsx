import { createFileRoute } from '@tanstack/react-router';
import { InboxPage } from '../../inbox/inbox-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/reports-next')({
  beforeLoad: allowKinds('CUSTOMER'),
  component: InboxPage,
});
