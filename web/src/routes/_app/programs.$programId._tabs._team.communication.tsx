import { createFileRoute } from '@tanstack/react-router';
import { MessagesPage } from '../../program-messages/messages-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/communication')({
  component: MessagesPage,
});
