import { createFileRoute } from '@tanstack/react-router';
import { OtherAddressPage } from '../../invitation/other-address-page';

export const Route = createFileRoute(
  '/_guest/signup/organization/invite/confirm/new-mail/{-$token}',
)({
  component: function OtherAddress() {
    return <OtherAddressPage token={Route.useParams().token} />;
  },
});
