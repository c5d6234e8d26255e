import type { PlanFeature } from '@parley/schema';
import { useEffect } from 'react';
import { useRefreshViewer, useViewer } from '../session/viewer';

/** An admin can change a plan at any time: when a page learns of it, menus and locks follow. */
export function useFollowPlan(plan: { features: PlanFeature[] } | null | undefined) {
  const known = useViewer().organization?.plan?.features.join();
  const seen = plan?.features.join();
  const refresh = useRefreshViewer();

  useEffect(() => {
    if (seen !== undefined && seen !== known) void Promise.allSettled([refresh()]);
  }, [seen, known, refresh]);
}
