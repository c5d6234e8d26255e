import { createFileRoute } from '@tanstack/react-router';
import { pageSearch } from '../../lists/page-search';
import { OrganizationsPage } from '../../organizations/organizations-page';

export const Route = createFileRoute('/_app/organizations/')({
  validateSearch: pageSearch,
  component: function OrganizationsRoute() {
    return <OrganizationsPage {...Route.useSearch()} />;
  },
});
