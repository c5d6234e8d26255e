import { useState, type ReactNode } from 'react';
import { useMove } from 'react-aria';
import { styled } from 'styled-components';
import { media } from '../theme/tokens';

export interface SplitPaneProps {
  /** Names the divider, as in "Width of the list". */
  label: string;
  /** The pane that a narrow screen shows. */
  shown: 'start' | 'end';
  start: ReactNode;
  children: ReactNode;
}

const widths = { least: 240, first: 360, most: 640, keyStep: 16 };

/** Two panes as high as their parent, with a divider to drag or move by arrow keys. */
export function SplitPane({ label, shown, start, children }: SplitPaneProps) {
  const [width, setWidth] = useState(widths.first);
  const { moveProps } = useMove({
    onMove({ deltaX, pointerType }) {
      const change = pointerType === 'keyboard' ? deltaX * widths.keyStep : deltaX;
      setWidth((before) => Math.min(Math.max(before + change, widths.least), widths.most));
    },
  });

  return (
    <Panes style={{ gridTemplateColumns: `${width}px auto minmax(0, 1fr)` }}>
      <Pane data-shown={shown === 'start'}>{start}</Pane>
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
      <Pane data-shown={shown === 'end'}>{children}</Pane>
    </Panes>
  );
}

const Panes = styled.div`
  display: grid;
  flex: 1;
  grid-template-rows: minmax(0, 1fr);
  min-height: 0;

  ${media.narrow} {
    display: block;
  }
`;

const Pane = styled.div`
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);

  ${media.narrow} {
    &[data-shown='false'] {
      display: none;
    }
  }
`;

const Divider = styled.div`
  width: var(--space-3);
  cursor: col-resize;
  touch-action: none;

  &:hover {
    background: linear-gradient(var(--color-accent) 0 0) center / 1px 100% no-repeat;
  }
  ${media.narrow} {
    display: none;
  }
`;
