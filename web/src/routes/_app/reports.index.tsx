import { createFileRoute } from '@tanstack/react-router';
import { ReportsPage } from '../../reports/list/reports-page';
import { reportsSearch } from '../../reports/list/reports-search';

export const Route = createFileRoute('/_app/reports/')({
  validateSearch: reportsSearch,
  component: function ReportsRoute() {
    return <ReportsPage {...Route.useSearch()} />;
  },
});
