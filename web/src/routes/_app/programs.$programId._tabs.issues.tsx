import { createFileRoute } from '@tanstack/react-router';
import { IssuesPage } from '../../program-issues/issues-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/issues')({
  component: IssuesPage,
});
