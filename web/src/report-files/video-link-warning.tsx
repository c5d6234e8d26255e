import { Trans } from '@lingui/react/macro';
import { findCloudVideoLink } from '@parley/schema';
import { Banner, Code, Text } from '@parley/ui-kit';
import { useMemo } from 'react';
import { useDebounced } from '../api/use-debounced';

export function VideoLinkWarning({ text }: { text: string }) {
  const settled = useDebounced(text);
  const link = useMemo(() => findCloudVideoLink(settled), [settled]);
  return (
    link && (
      <Banner tone="warning">
        <Text as="p" weight="strong">
          <Trans>This links to a video that is hosted elsewhere</Trans>
        </Text>
        <Trans>
          Others may be able to watch <Code>{link}</Code>. Add the video to the report instead, and
          take it down there.
        </Trans>
      </Banner>
    )
  );
}
