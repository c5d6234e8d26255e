import {
  admin,
  Allow,
  check,
  IdArg,
  membershipIn,
  signedIn,
  withParent,
  type Context,
} from '@parley/kit';
import { newOrganizationRules } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { MemberRoleEnum } from '../member/member.type';
import { createOrganization } from './create-organization';
import { listOrganizations } from './list-organizations';
import {
  OrganizationCreateInput,
  OrganizationListArgs,
  OrganizationUpdateInput,
} from './organization.input';
import { actionsOn, visibleOrganizations } from './organization.policy';
import { organizations } from './organization.table';
import { Organization, OrganizationActionEnum, OrganizationConnection } from './organization.type';
import { updateOrganization } from './update-organization';

@Resolver(() => Organization)
export class OrganizationResolver {
  @Query(() => OrganizationConnection, {
    nullable: true,
    description: "The viewer's organizations. An admin gets them all.",
  })
  @Allow(signedIn('API_READ'))
  organizations(@Ctx() ctx: Context, @Args(() => OrganizationListArgs) args: OrganizationListArgs) {
    return listOrganizations(ctx, args);
  }

  @Query(() => Organization, { nullable: true, description: "One of the viewer's organizations." })
  @Allow(signedIn('API_READ'))
  async organization(@Ctx() ctx: Context, @IdArg('organization') id: string) {
    const [organization] = await ctx.db
      .select()
      .from(organizations)
      .where(and(visibleOrganizations(ctx), eq(organizations.id, id)));
    return organization;
  }

  @Mutation(() => Organization, {
    description: 'Admins only. Creates an organization, which has no owner until one is invited.',
  })
  @Allow(admin)
  organizationCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => OrganizationCreateInput, { description: 'Its name and plan.' })
    input: OrganizationCreateInput,
  ) {
    const { name, currency, ...plan } = check(newOrganizationRules, input);
    return createOrganization(ctx, { name, currency, plan });
  }

  @Mutation(() => Organization, { description: "Changes an organization's profile." })
  @Allow(signedIn('API_WRITE'))
  organizationUpdate(
    @Ctx() ctx: Context,
    @IdArg('organization') id: string,
    @Arg('input', () => OrganizationUpdateInput, { description: 'What changes.' })
    input: OrganizationUpdateInput,
  ) {
    return updateOrganization(ctx, id, input);
  }

  @FieldResolver(() => MemberRoleEnum, {
    nullable: true,
    description: "The viewer's role in it. Null for an admin or a researcher.",
  })
  @Allow(withParent)
  async viewerRole(@Ctx() ctx: Context, @Root() organization: Organization) {
    const role = (await membershipIn(ctx, organization.id))?.role;
    return role === 'ADMIN' ? null : role;
  }

  @FieldResolver(() => [OrganizationActionEnum], { description: 'What the viewer may do in it.' })
  @Allow(withParent)
  viewerActions(@Ctx() ctx: Context, @Root() organization: Organization) {
    return actionsOn(ctx, organization.id);
  }
}
