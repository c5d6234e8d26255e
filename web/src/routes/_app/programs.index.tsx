import { createFileRoute } from '@tanstack/react-router';
import { pageSearch } from '../../lists/page-search';
import { ProgramsPage } from '../../programs/programs-page';

export const Route = createFileRoute('/_app/programs/')({
  validateSearch: pageSearch,
  component: function ProgramsRoute() {
    return <ProgramsPage {...Route.useSearch()} />;
  },
});
