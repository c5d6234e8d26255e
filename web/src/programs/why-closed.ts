import type { ProgramState } from '@parley/schema';
import { describeCode } from '../errors/describe-failure';

/** Explains to a researcher why the server doesn't offer them the action of reporting. */
export function whyClosed(state: ProgramState): string {
  return describeCode(state === 'ONLINE' ? 'INVITATION_NOT_ACCEPTED' : 'PROGRAM_NOT_ONLINE');
}
