import { createFileRoute } from '@tanstack/react-router';
import { CountriesPage } from '../../../money-console/countries/countries-page';

export const Route = createFileRoute('/_app/_console/admin/countries')({
  component: CountriesPage,
});
