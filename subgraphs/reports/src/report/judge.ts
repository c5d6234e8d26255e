// The one judge behind "may I?", "why not?" and "do it".

import { roleHas, type ErrorCode } from '@parley/schema';
import { beingRewarded, blocked } from './conditions';
import { lifecycle, type Actor, type ReportAction } from './report.lifecycle';
import type { Situation } from './situation';

export interface Bar {
  code: ErrorCode;
  /** The viewer's role and the report's state call for the action, and something else stops it. */
  isObstacle?: true;
}

/** Why the viewer can't take an action, if they can't. */
export function barTo(action: ReportAction, situation: Situation): Bar | undefined {
  return isEntitledTo(action, situation) ? barToAnyone(action, situation) : { code: 'FORBIDDEN' };
}

/** Whether the action is for someone like the viewer, whatever the report's state. */
export const isEntitledTo = (action: ReportAction, situation: Situation) =>
  lifecycle[action].by.some((actor) => viewerIs(actor, situation));

/** The same, whatever their role. */
export function barToAnyone(action: ReportAction, situation: Situation): Bar | undefined {
  const { from, unless, obstacles = [], needsResearcher, goesOn } = lifecycle[action];
  if (!from.includes(situation.report.status)) return { code: 'WRONG_REPORT_STATUS' };
  if (needsResearcher && situation.report.importId) return { code: 'REPORT_IMPORTED' };
  const moot = unless?.(situation);
  if (moot) return { code: moot };

  const conditions = goesOn ? obstacles : [blocked, beingRewarded, ...obstacles];
  const code = conditions.map((condition) => condition(situation)).find((code) => code !== false);
  return code && { code, isObstacle: true };
}

function viewerIs(actor: Actor, { viewer, collaborators }: Situation) {
  switch (actor) {
    case 'author':
      return viewer.side === 'AUTHOR';
    case 'collaborator':
      return collaborators.some(
        ({ userId, status }) => userId === viewer.id && status === 'ACCEPTED',
      );
    case 'admin':
      return viewer.side === 'ADMIN';
    default:
      return roleHas(viewer.role, actor);
  }
}
