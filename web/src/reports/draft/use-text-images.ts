import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { toast } from '@parley/ui-kit';
import { useState, type SyntheticEvent } from 'react';
import { describeFailure } from '../../errors/describe-failure';
import { Failure } from '../../errors/failure';
import type { useAttachments } from './use-attachments';

/** An image in a report's text is an attachment of its draft, which the first one may create. */
export function useTextImages(
  attachments: ReturnType<typeof useAttachments>,
  openDraft: () => Promise<string>,
) {
  const { t } = useLingui();
  const [uploading, setUploading] = useState(0);

  async function store(file: File) {
    if (file.size > limits.attachmentBytes) throw new Failure('ATTACHMENT_TOO_LARGE');
    return attachments.uploadNow(file, await openDraft());
  }

  async function onImage(file: File) {
    setUploading((count) => count + 1);
    const url = await store(file)
      .catch((cause: unknown) => {
        throw new Error(describeFailure(cause), { cause });
      })
      .finally(() => setUploading((count) => count - 1));
    if (!url) throw new Error(t`The upload was cancelled.`);
    return url;
  }

  /** Holds back a save, which would keep an image's placeholder instead of its address. */
  function onceUploaded(action: () => void) {
    return (event?: SyntheticEvent) => {
      event?.preventDefault();
      if (uploading === 0) action();
      else toast('danger', t`An image is still uploading. Try again when it has finished.`);
    };
  }

  return {
    editorProps: { onImage, images: attachments.stored.map(({ url }) => url) },
    onceUploaded,
  };
}
