import { check, type Context } from '@parley/kit';
import { emailRules, researcherAccountRules, type Locale } from '@parley/schema';
import { z } from 'zod';
import { defineLink, known } from '../link/link';
import { acceptPassword } from '../password/accept-password';
import { openSession } from '../session/open-session';
import { insertUser } from '../user/create-user';
import type { ResearcherAccountInput } from './sign-up.input';
import { requireOpen } from './sign-up.policy';

const signUpLink = defineLink('RESEARCHER_SIGN_UP', z.null());

export async function startResearcherSignUp(ctx: Context, address: string, locale: Locale) {
  await requireOpen(ctx, 'isResearcherSignUpOpen');
  const { email } = check(emailRules, { email: address });
  await signUpLink.send(ctx, { email, locale, details: null });
}

export async function finishResearcherSignUp(
  ctx: Context,
  token: string,
  input: ResearcherAccountInput,
) {
  const link = await signUpLink.read(ctx, token);
  await requireOpen(ctx, 'isResearcherSignUpOpen');
  const { fullName, username, password } = check(researcherAccountRules(ctx.config.limits), input);
  const passwordHash = await acceptPassword(ctx, password, { username, email: link.email });
  const account = { fullName, username, passwordHash };

  const user = await signUpLink.redeem(ctx, token, ({ email, locale }) =>
    insertUser(ctx, { ...account, kind: 'RESEARCHER', email: known(email), locale }),
  );
  return openSession(ctx, user);
}
