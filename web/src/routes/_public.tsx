import { createFileRoute } from '@tanstack/react-router';
import { GuestLayout } from '../layouts/guest-layout';

export const Route = createFileRoute('/_public')({
  component: function PublicLayout() {
    return <GuestLayout size="wide" />;
  },
});
