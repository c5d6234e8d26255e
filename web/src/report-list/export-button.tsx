import { useLingui } from '@lingui/react/macro';
import { DownloadButton } from '../api/download-button';
import { stringifySearch } from '../lists/stringify-search';
import type { ReportSort } from '../api/schema.gen';

interface Props {
  filter: Record<string, string | string[] | boolean | undefined>;
  sort: ReportSort | undefined;
}

export function ExportButton({ filter, sort }: Props) {
  const { t } = useLingui();
  const parameters = Object.entries({ ...filter, sort: sort?.field, direction: sort?.direction });
  const query = stringifySearch(
    Object.fromEntries(parameters.map(([name, value]) => [name, value?.toString()])),
  );
  return <DownloadButton path={`/files/reports.csv${query}`}>{t`Export CSV`}</DownloadButton>;
}
