import { createFileRoute } from '@tanstack/react-router';
import { ImportPage } from '../../report-import/import-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/settings/import')({
  component: ImportPage,
});
