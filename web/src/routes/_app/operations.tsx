import { createFileRoute } from '@tanstack/react-router';
import { OperationsPage } from '../../operations/operations-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/operations')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
  component: OperationsPage,
});
