import { saveFile } from '@parley/ui-kit';
import { Failure, failureOfResponse } from '../errors/failure';
import { fetchFromParley } from './fetch-from-parley';

/** Fetches an export before saving it: a link would save a refusal, or half a file, as the export. */
export async function downloadFile(path: string, signal?: AbortSignal) {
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
