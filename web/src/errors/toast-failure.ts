import { toast } from '@parley/ui-kit';
import { describeFailure } from './describe-failure';

/** For an action that has no form in which to show its failure. */
export function toastFailure(error: unknown) {
  toast('danger', describeFailure(error));
}
