import { Trans } from '@lingui/react/macro';
import { dayInUtc } from '@parley/schema';
import { Button, saveFile } from '@parley/ui-kit';
import { useState } from 'react';
import { fetchFromParley } from '../api/fetch-from-parley';
import { Failure, failureOfResponse } from '../errors/failure';
import { toastFailure } from '../errors/toast-failure';
import { stringifySearch } from '../lists/stringify-search';
import type { ReportSort } from './report-list.gen';

interface Props {
  filter: Record<string, string | string[] | boolean | undefined>;
  sort: ReportSort | undefined;
}

/** Fetches the file itself: a link would save a refusal, or half a list, as if it were the export. */
export function ExportButton({ filter, sort }: Props) {
  const [running, setRunning] = useState<AbortController>();

  function start() {
    const controller = new AbortController();
    setRunning(controller);
    void fetchCsv({ filter, sort }, controller.signal)
      .then((csv) => saveFile(`reports-${dayInUtc(new Date())}.csv`, csv, 'text/csv'))
      .catch((error: unknown) => controller.signal.aborted || toastFailure(error))
      .finally(() => setRunning(undefined));
  }

  return (
    <Button
      icon={running ? 'spinner' : 'download'}
      onPress={running ? () => running.abort() : start}
    >
      {running ? <Trans>Cancel the export</Trans> : <Trans>Export CSV</Trans>}
    </Button>
  );
}

async function fetchCsv({ filter, sort }: Props, signal: AbortSignal) {
  const parameters = Object.entries({ ...filter, sort: sort?.field, direction: sort?.direction });
  const query = stringifySearch(
    Object.fromEntries(parameters.map(([name, value]) => [name, value?.toString()])),
  );
  const response = await fetchFromParley(`/files/reports.csv${query}`, { signal });
  if (!response.ok) throw failureOfResponse(await response.text());
  return response.blob().catch(() => {
    throw new Failure('NETWORK');
  });
}
