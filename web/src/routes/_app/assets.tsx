import { createFileRoute } from '@tanstack/react-router';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/assets')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
});
