import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Inline, SearchField, Select } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { ReportFiltersDocument } from './report-filters.gen';
import type { ReportsSearch } from './reports-search';

/** Changing a filter leaves the cursor behind, and so returns to the first page. */
export function ReportFilters({ search = '', program = '' }: ReportsSearch) {
  const { t } = useLingui();
  const navigate = useNavigate({ from: '/reports/' });
  const programs = useQuery(ReportFiltersDocument).data?.programs?.nodes ?? [];

  return (
    <Inline>
      <SearchField
        label={t`Search reports`}
        value={search}
        onChange={(search) => void navigate({ search: { search, program }, replace: true })}
      />
      <Select
        label={t`Program`}
        isLabelHidden
        options={[
          { value: '', label: t`All programs` },
          ...programs.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={program}
        onChange={(program) => void navigate({ search: { search, program } })}
      />
    </Inline>
  );
}
