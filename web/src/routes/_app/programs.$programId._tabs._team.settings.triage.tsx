import { createFileRoute } from '@tanstack/react-router';
import { TriageSettingsPage } from '../../program-triage/triage-settings-page';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team/settings/triage')({
  component: TriageSettingsPage,
});
