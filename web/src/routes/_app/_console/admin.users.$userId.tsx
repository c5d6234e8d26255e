import { createFileRoute } from '@tanstack/react-router';
import { UserPage } from '../../../user-admin/user-page';

export const Route = createFileRoute('/_app/_console/admin/users/$userId')({
  component: function UserRoute() {
    return <UserPage id={Route.useParams().userId} />;
  },
});
