import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Banner } from '../banner/banner';

export interface VideoProps {
  label: string;
  src: string;
}

/** The browser's own player, which fetches only the part that is being watched. */
export function Video({ label, src }: VideoProps) {
  const [hasFailed, setFailed] = useState(false);
  return hasFailed ? (
    <Banner tone="info">
      <Trans>This browser cannot play the video. Download it to watch it.</Trans>
    </Banner>
  ) : (
    <Player
      aria-label={label}
      src={src}
      controls
      preload="metadata"
      onError={() => setFailed(true)}
    />
  );
}

const Player = styled.video`
  width: 100%;
  aspect-ratio: 16 / 9;
  border: var(--hairline);
  border-radius: var(--radius-surface);
  background: var(--color-surface-muted);
`;
