import { t } from '@lingui/core/macro';
import { toast } from '@parley/ui-kit';
import type { SyntheticEvent } from 'react';
import type { Uploads } from './use-uploads';

/** Holds back an action that would go ahead without a file that the writer believes to be there. */
export function holdForUploads(uploads: Uploads[], action: () => void) {
  return (event?: SyntheticEvent) => {
    event?.preventDefault();
    const pending = uploads.flatMap(({ pending }) => pending);
    if (pending.length === 0) action();
    else if (pending.some(({ error }) => error))
      toast('danger', t`A file was not added. Remove it, then try again.`);
    else toast('danger', t`A file is still uploading. Try again when it has finished.`);
  };
}
