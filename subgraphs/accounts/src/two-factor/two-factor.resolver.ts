import { admin, Allow, IdArg, selfOrAdmin, signedIn, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { readSettings } from '../platform/read-settings';
import { User } from '../user/user.type';
import { disableTwoFactor, resetTwoFactor } from './disable-two-factor';
import {
  enableTwoFactor,
  refreshBackupCodes,
  startAppSetup,
  startSmsSetup,
} from './enable-two-factor';
import { loadSecondFactor } from './load-second-factor';
import { isTwoFactorMandatory } from './two-factor.policy';
import { AuthenticatorSetup, SecondFactor, TwoFactorPolicy } from './two-factor.type';

const whileSettingUp = signedIn('SESSION_ONLY').evenWhenHeld;

@Resolver(() => User)
export class TwoFactorResolver {
  @FieldResolver(() => SecondFactor, {
    nullable: true,
    description: 'Private, and for no API key. Null when off.',
  })
  @Allow(selfOrAdmin('SESSION_ONLY').evenWhenHeld)
  secondFactor(@Ctx() ctx: Context, @Root() { id }: User) {
    return loadSecondFactor(ctx, id);
  }

  @Query(() => TwoFactorPolicy, { nullable: true, description: 'The rules on second factors.' })
  @Allow(whileSettingUp)
  async twoFactorPolicy(@Ctx() ctx: Context): Promise<TwoFactorPolicy> {
    return {
      methods: ctx.config.twilio ? ['APP', 'SMS'] : ['APP'],
      mandatoryFrom: (await readSettings(ctx)).twoFactorMandatoryFrom,
      isMandatory: await isTwoFactorMandatory(ctx),
    };
  }

  @Mutation(() => AuthenticatorSetup, {
    description: 'Sensitive. Makes a key for an authenticator app. `twoFactorEnable` follows.',
  })
  @Allow(whileSettingUp)
  twoFactorAppStart(@Ctx() ctx: Context) {
    return startAppSetup(ctx);
  }

  @Mutation(() => Boolean, {
    description: 'Sensitive. Texts a code to a number. `twoFactorEnable` follows. Always true.',
  })
  @Allow(whileSettingUp)
  async twoFactorSmsStart(
    @Ctx() ctx: Context,
    @Arg('phoneNumber', () => String, { description: 'With its calling code, such as +33.' })
    phoneNumber: string,
  ) {
    await startSmsSetup(ctx, phoneNumber);
    return true;
  }

  @Mutation(() => [String], {
    description:
      "Sensitive. Enables the factor being set up in place of any other, ends the viewer's other sessions, and returns its backup codes, this once.",
  })
  @Allow(whileSettingUp)
  twoFactorEnable(
    @Ctx() ctx: Context,
    @Arg('otp', () => String, { description: 'A code from the new factor.' }) otp: string,
  ) {
    return enableTwoFactor(ctx, otp);
  }

  @Mutation(() => [String], {
    description: 'Sensitive. Replaces the backup codes, and returns the new ones, this once.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  backupCodesRefresh(@Ctx() ctx: Context) {
    return refreshBackupCodes(ctx);
  }

  @Mutation(() => User, {
    description: "Sensitive. Removes the viewer's second factor, and ends their other sessions.",
  })
  @Allow(signedIn('SESSION_ONLY'))
  twoFactorDisable(@Ctx() ctx: Context) {
    return disableTwoFactor(ctx);
  }

  @Mutation(() => User, {
    description:
      "Admins only, and sensitive. Removes another user's second factor, and ends their sessions.",
  })
  @Allow(admin)
  userTwoFactorReset(@Ctx() ctx: Context, @IdArg('user') id: string) {
    return resetTwoFactor(ctx, id);
  }
}
