import { Failure, failureOfResponse } from '../../errors/failure';

interface Upload {
  reportId: string;
  file: File;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Uses XMLHttpRequest, because `fetch` can't tell how far an upload has got. */
export function uploadAttachment({ reportId, file, signal, onProgress }: Upload): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(
      'POST',
      `/files/reports/${reportId}/attachments?name=${encodeURIComponent(file.name)}`,
    );
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
    request.onload = () =>
      request.status === 201 ? resolve() : reject(failureOfResponse(request.responseText));
    request.onerror = request.onabort = () => reject(new Failure('NETWORK'));
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}
