import { Trans } from '@lingui/react/macro';
import { Button, saveFile } from '@parley/ui-kit';
import { useState } from 'react';
import { Failure, failureOfResponse } from '../errors/failure';
import { toastFailure } from '../errors/toast-failure';
import { askForConfirmation, unconfirmed } from './confirm-identity';
import { fetchFromParley } from './fetch-from-parley';

interface Props {
  path: string;
  children: string;
  onSaved?: () => void;
}

/** Fetches an export before saving it: a link would save a refusal, or half a file, as the export. */
export function DownloadButton({ path, children, onSaved }: Props) {
  const [running, setRunning] = useState<AbortController>();

  function start() {
    const controller = new AbortController();
    setRunning(controller);
    void download(path, controller.signal)
      .then(onSaved)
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

export async function download(path: string, signal: AbortSignal): Promise<void> {
  const response = await fetchFromParley(path, { signal });
  if (!response.ok) {
    const failure = failureOfResponse(await response.text());
    if (failure.code === unconfirmed && (await askForConfirmation())) return download(path, signal);
    throw failure;
  }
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
