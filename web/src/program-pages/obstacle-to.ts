import { isErrorCode } from '@parley/schema';
import { describeCode } from '../errors/describe-failure';
import type { Program, ProgramAction } from './use-program';

/** What bars an action that the viewer's role and the program's state would allow. */
export function obstacleTo({ viewerObstacles }: Program, action: ProgramAction) {
  const code = viewerObstacles.find((obstacle) => obstacle.action === action)?.code;
  return code && describeCode(isErrorCode(code) ? code : 'FORBIDDEN');
}
