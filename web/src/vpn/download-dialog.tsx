import { Trans } from '@lingui/react/macro';
import { Banner, Button, Dialog, Inline, saveFile, Text } from '@parley/ui-kit';
import { useBlocker } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';

export interface VpnFile {
  name: string;
  content: string;
}

interface Props {
  title: string;
  file: VpnFile;
  onDone: () => void;
  /** What to do with the file. */
  children: ReactNode;
}

/** Holds the only copy of a file. It stays after a download, which the browser may have cancelled. */
export function DownloadDialog({ title, file, onDone, children }: Props) {
  const [isDownloaded, setIsDownloaded] = useState(false);
  useBlocker({ shouldBlockFn: () => true });

  function download() {
    // As plain text, browsers would add `.txt` to its name.
    saveFile(file.name, file.content, 'application/octet-stream');
    setIsDownloaded(true);
  }

  return (
    <Dialog title={title}>
      <Banner tone="warning">
        <Trans>
          You can download this file only now: it holds a private key that Parley does not keep.
        </Trans>
      </Banner>
      <Text as="p">{children}</Text>
      <Inline justify="end">
        <Button variant={isDownloaded ? 'secondary' : 'primary'} icon="download" onPress={download}>
          <Trans>Download</Trans>
        </Button>
        <Button
          variant={isDownloaded ? 'primary' : 'secondary'}
          isDisabled={!isDownloaded}
          onPress={onDone}
        >
          <Trans>I have saved the file</Trans>
        </Button>
      </Inline>
    </Dialog>
  );
}
