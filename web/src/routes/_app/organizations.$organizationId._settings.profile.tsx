import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_settings/profile')({
  beforeLoad: allowAction('EDIT_PROFILE'),
});
