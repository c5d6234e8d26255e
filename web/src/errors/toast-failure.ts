import { toast } from '@parley/ui-kit';
import { describeLazily } from './basic-messages';
import { failureOf } from './failure';

export function toastFailure(error: unknown) {
  void describeLazily(failureOf(error).code).then((message) => toast('danger', message));
}
