import { createFileRoute } from '@tanstack/react-router';
import { SecurityTxtPage } from '../../disclosure/security-txt-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/security-txt')({
  component: SecurityTxtPage,
});
