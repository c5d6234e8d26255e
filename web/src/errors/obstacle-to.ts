import { isErrorCode } from '@parley/schema';
import { describeCode } from './describe-failure';

/** What bars an action that the viewer's role and the object's state would allow. */
export function obstacleTo<Action>(
  { viewerObstacles }: { viewerObstacles: { action: Action; code: string }[] },
  action: NoInfer<Action>,
) {
  const code = viewerObstacles.find((obstacle) => obstacle.action === action)?.code;
  return code && describeCode(isErrorCode(code) ? code : 'FORBIDDEN');
}
