import { limits } from '@parley/schema';
import { minutes } from '../clock';
import type { Context } from '../context';
import { Refusal } from '../errors/refusal';

/** For a sensitive action, which an unattended browser or a stolen cookie must not be enough for. */
export function requireConfirmedPassword({ identity, clock }: Context) {
  if (identity?.credential.kind === 'SERVICE') return;
  const confirmedAt = identity?.passwordConfirmedAt;
  const age = confirmedAt ? clock.now().getTime() - Date.parse(confirmedAt) : Infinity;
  if (age > minutes(limits.passwordConfirmationMinutes)) {
    throw new Refusal('authentication.missing_password_confirmation_header');
  }
}
