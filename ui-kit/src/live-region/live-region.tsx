import type { ReactNode } from 'react';

export interface LiveRegionProps {
  /** An `alert` is read out as it appears, a `status` as it changes, and a `timer` never. */
  role: 'alert' | 'status' | 'timer';
  children: ReactNode;
}

export function LiveRegion(props: LiveRegionProps) {
  return <div {...props} />;
}
