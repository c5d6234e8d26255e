import type { ReactNode } from 'react';

export interface LiveRegionProps {
  /** An `alert` is read out as it appears. A `timer` is not read out at each tick. */
  role: 'alert' | 'timer';
  children: ReactNode;
}

export function LiveRegion(props: LiveRegionProps) {
  return <div {...props} />;
}
