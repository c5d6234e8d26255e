import { admin, Allow, IdArg, signedIn, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { addDomain } from './add-domain';
import { removeDomain, revokeDomain } from './remove-domain';
import { signOnUsers } from './sign-on-users';
import type { DomainRow } from './single-sign-on.table';
import { SignOnDomain, SignOnUsers, TxtRecord } from './single-sign-on.type';
import { approveDomain, recordOf, verifyDomain } from './verify-domain';

@Resolver(() => SignOnDomain)
export class DomainResolver {
  @Mutation(() => SignOnDomain, {
    description: 'Sensitive, for the owner. Claims a domain, which blocks nobody until verified.',
  })
  @Allow(signedIn('SESSION_ONLY'))
  signOnDomainAdd(
    @Ctx() ctx: Context,
    @Arg('organizationId', () => ID, { description: "The organization's id." }) id: string,
    @Arg('name', () => String, { description: 'Such as `example.com`. It covers no subdomain.' })
    name: string,
  ) {
    return addDomain(ctx, id, name);
  }

  @Mutation(() => SignOnDomain, {
    description:
      "Sensitive, for the owner. Looks the domain's `record` up: `DOMAIN_NOT_VERIFIED` if absent.",
  })
  @Allow(signedIn('SESSION_ONLY'))
  signOnDomainVerify(@Ctx() ctx: Context, @IdArg('domain') id: string) {
    return verifyDomain(ctx, id);
  }

  @Mutation(() => SignOnDomain, { description: 'Sensitive, for the owner. Gives a domain up.' })
  @Allow(signedIn('SESSION_ONLY'))
  signOnDomainRemove(@Ctx() ctx: Context, @IdArg('domain') id: string) {
    return removeDomain(ctx, id);
  }

  @Mutation(() => SignOnDomain, {
    description: 'Sensitive, for admins. Verifies a domain without looking at its record.',
  })
  @Allow(admin)
  signOnDomainApprove(@Ctx() ctx: Context, @IdArg('domain') id: string) {
    return approveDomain(ctx, id);
  }

  @Mutation(() => SignOnDomain, {
    description: 'Sensitive, for admins. Takes a domain from its organization.',
  })
  @Allow(admin)
  signOnDomainRevoke(@Ctx() ctx: Context, @IdArg('domain') id: string) {
    return revokeDomain(ctx, id);
  }

  @FieldResolver(() => TxtRecord, { description: 'What to publish in order to verify it.' })
  @Allow(withParent)
  record(@Root() domain: DomainRow) {
    return recordOf(domain);
  }

  @FieldResolver(() => SignOnUsers, { description: 'Who would be affected if it went.' })
  @Allow(withParent)
  users(@Ctx() ctx: Context, @Root() { organizationId, name }: DomainRow) {
    return signOnUsers(ctx, organizationId, name);
  }
}
