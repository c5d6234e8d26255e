import { createFileRoute } from '@tanstack/react-router';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/programs/$programId/_tabs/_team')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
});
