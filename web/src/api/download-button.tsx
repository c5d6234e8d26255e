import { Trans } from '@lingui/react/macro';
import { Button, saveFile } from '@parley/ui-kit';
import { useState } from 'react';
import { Failure, failureOfResponse } from '../errors/failure';
import { toastFailure } from '../errors/toast-failure';
import { fetchFromParley } from './fetch-from-parley';

/** Fetches an export before saving it: a link would save a refusal, or half a file, as the export. */
export function DownloadButton({ path, children }: { path: string; children: string }) {
  const [running, setRunning] = useState<AbortController>();

  function start() {
    const controller = new AbortController();
    setRunning(controller);
    void download(path, controller.signal)
      .catch((error: unknown) => controller.signal.aborted || toastFailure(error))
      .finally(() => setRunning(undefined));
  }

  return (
    <Button
      icon={running ? 'spinner' : 'download'}
      onPress={running ? () => running.abort() : start}
    >
      {running ? <Trans>Cancel the export</Trans> : children}
    </Button>
  );
}

export async function download(path: string, signal: AbortSignal) {
  const response = await fetchFromParley(path, { signal });
  if (!response.ok) throw failureOfResponse(await response.text());
  const content = await response.blob().catch(() => {
    throw new Failure('NETWORK');
  });
  saveFile(nameIn(response.headers.get('content-disposition') ?? ''), content, content.type);
}

function nameIn(disposition: string) {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  return encoded
    ? decodeURIComponent(encoded)
    : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? '');
}
