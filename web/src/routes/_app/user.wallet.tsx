import { createFileRoute } from '@tanstack/react-router';
import { EarningsPages } from '../../earnings/earnings-pages';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/wallet')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: EarningsPages,
});
