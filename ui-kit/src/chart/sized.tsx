import { ResponsiveWrapper } from '@nivo/core';
import type { ReactNode } from 'react';

interface Size {
  width: number;
  height: number;
}

/** nivo's own wrapper is 0 px wide, which makes it open every tooltip to the left, off the page. */
export function Sized({ children }: { children: (size: Size) => ReactNode }) {
  return (
    <ResponsiveWrapper>
      {(size: Size) => <div style={size}>{children(size)}</div>}
    </ResponsiveWrapper>
  );
}
