import { useState, type ReactNode } from 'react';
import { useMove } from 'react-aria';
import { styled } from 'styled-components';
import { media } from '../theme/tokens';

export interface SplitPaneProps {
  /** Names the divider, as in "Width of the list". */
  label: string;
  start: ReactNode;
  children: ReactNode;
}

const widths = { least: 240, first: 360, most: 640, keyStep: 16 };

/** Two panes, with a divider to drag or move by arrow keys. On a narrow screen they stack. */
export function SplitPane({ label, start, children }: SplitPaneProps) {
  const [width, setWidth] = useState(widths.first);
  const { moveProps } = useMove({
    onMove({ deltaX, pointerType }) {
      const change = pointerType === 'keyboard' ? deltaX * widths.keyStep : deltaX;
      setWidth((before) => Math.min(Math.max(before + change, widths.least), widths.most));
    },
  });

  return (
    <Panes style={{ gridTemplateColumns: `${width}px auto minmax(0, 1fr)` }}>
      <div>{start}</div>
      <Divider
        {...moveProps}
        role="separator"
        tabIndex={0}
        aria-label={label}
        aria-orientation="vertical"
        aria-valuenow={width}
        aria-valuemin={widths.least}
        aria-valuemax={widths.most}
      />
      <div>{children}</div>
    </Panes>
  );
}

const Panes = styled.div`
  display: grid;

  ${media.narrow} {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
  }
`;

const Divider = styled.div`
  width: var(--space-6);
  background: linear-gradient(var(--color-border) 0 0) center / 1px 100% no-repeat;
  cursor: col-resize;
  touch-action: none;

  &:hover {
    background-image: linear-gradient(var(--color-accent) 0 0);
  }
  ${media.narrow} {
    display: none;
  }
`;
