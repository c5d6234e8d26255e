import { Allow, everyone, signedIn, type Context } from '@parley/kit';
import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { EmailArg, LocaleArg, TokenArg } from '../link/link.args';
import { checkLocale } from '../user/locale';
import { confirmPasswordChange, requestPasswordChange } from './change-password';
import { newPasswordDescription, PasswordChangeInput } from './password.input';
import { requestPasswordReset, resetPassword } from './reset-password';

@Resolver()
export class PasswordResolver {
  @Mutation(() => Boolean, {
    description: 'Public. Mails a link for `passwordReset`. Always true, account or not.',
  })
  @Allow(everyone)
  async passwordResetRequest(
    @Ctx() ctx: Context,
    @EmailArg() email: string,
    @LocaleArg() locale?: string | null,
  ) {
    await requestPasswordReset(ctx, email, checkLocale(locale));
    return true;
  }

  @Mutation(() => Boolean, {
    description:
      "Public. Sets a password, and ends the account's sessions, keys, VPN certificates and links to providers. Always true.",
  })
  @Allow(everyone)
  async passwordReset(
    @Ctx() ctx: Context,
    @TokenArg() token: string,
    @Arg('password', () => String, { description: newPasswordDescription }) password: string,
  ) {
    await resetPassword(ctx, token, password);
    return true;
  }

  @Mutation(() => Boolean, {
    description: 'Mails a link for `passwordChangeConfirm`. Always true.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  async passwordChangeRequest(
    @Ctx() ctx: Context,
    @Arg('input', () => PasswordChangeInput, { description: 'Both passwords.' })
    input: PasswordChangeInput,
  ) {
    await requestPasswordChange(ctx, input);
    return true;
  }

  @Mutation(() => Boolean, {
    description:
      "Public. Applies the new password, and ends all sessions but the caller's. Always true.",
  })
  @Allow(everyone)
  async passwordChangeConfirm(@Ctx() ctx: Context, @TokenArg() token: string) {
    await confirmPasswordChange(ctx, token);
    return true;
  }
}
