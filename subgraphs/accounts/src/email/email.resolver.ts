import { Allow, signedIn, type Context } from '@parley/kit';
import { Ctx, Mutation, Resolver } from 'type-graphql';
import { EmailArg, TokenArg } from '../link/link.args';
import { confirmEmailChange, requestEmailChange } from './change-email';

@Resolver()
export class EmailResolver {
  @Mutation(() => Boolean, {
    description:
      'Sensitive. Mails a link for `emailChangeConfirm` to the new address. Always true.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  async emailChangeRequest(@Ctx() ctx: Context, @EmailArg() email: string) {
    await requestEmailChange(ctx, email);
    return true;
  }

  @Mutation(() => Boolean, {
    description:
      'For the user who asked. Applies the new address, and tells the old one. Always true.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  async emailChangeConfirm(@Ctx() ctx: Context, @TokenArg() token: string) {
    await confirmEmailChange(ctx, token);
    return true;
  }
}
