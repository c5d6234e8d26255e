import {
  Allow,
  IdArg,
  signedIn,
  UserReference,
  viewerId,
  withParent,
  type Context,
} from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { collaboratorsOf } from '../collaborator/shares';
import { noteReading } from '../reading/note-reading';
import { requireReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { Report, ReportIdArg } from '../report/report.type';
import { situationOf } from '../report/situation';
import { agreeToDisclosure, declineDisclosure } from './answer-disclosure';
import { contentOf, DisclosureContent } from './content.type';
import { setCollaboratorCredit } from './credits';
import { DisclosureInput } from './disclosure.input';
import { barToVersion, versionActions } from './disclosure.policy';
import { proposeDisclosure } from './propose-disclosure';
import { takeDownDisclosure, withdrawDisclosure } from './retract-disclosure';
import { DisclosureVersion, VersionActionEnum } from './version.type';
import { versionsOf, type Version } from './versions';

const VersionIdArg = () => IdArg('version');
const ReasonArg = () =>
  Arg('reason', () => String, { description: 'Plain text. Both sides read it, and no visitor.' });

@Resolver(() => Report)
export class ReportDisclosureResolver {
  @Mutation(() => Report, {
    description: "For a collaborator. Says whether the report's disclosure may name them.",
  })
  @Allow(signedIn('REPORTS_WRITE'))
  disclosureCreditSet(
    @Ctx() ctx: Context,
    @ReportIdArg() reportId: string,
    @Arg('wantsCredit', () => Boolean, { description: 'Whether it may.' }) wantsCredit: boolean,
  ) {
    return setCollaboratorCredit(ctx, reportId, wantsCredit);
  }

  @FieldResolver(() => [DisclosureVersion], {
    description: 'Every version of its disclosure, the latest first.',
  })
  @Allow(withParent)
  disclosureVersions(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return versionsOf(ctx, report.id);
  }

  @FieldResolver(() => Boolean, {
    nullable: true,
    description: 'For a collaborator: whether its disclosure may name them.',
  })
  @Allow(withParent)
  async viewerWantsCredit(@Ctx() ctx: Context, @Root() report: ReportRow) {
    const collaborators = await collaboratorsOf(ctx, report.id);
    return collaborators.find(({ userId }) => userId === viewerId(ctx))?.wantsCredit;
  }
}

@Resolver(() => DisclosureVersion)
export class DisclosureVersionResolver {
  @Mutation(() => DisclosureVersion, {
    description:
      'Proposes to make a closed report public, in place of any proposal that has no answer. It counts as the agreement of your side.',
  })
  @Allow(signedIn('REPORTS_WRITE'))
  disclosurePropose(
    @Ctx() ctx: Context,
    @ReportIdArg() reportId: string,
    @Arg('input', () => DisclosureInput, { description: 'The version.' }) input: DisclosureInput,
  ) {
    return proposeDisclosure(ctx, reportId, input);
  }

  @Mutation(() => DisclosureVersion, {
    description:
      "Agrees to the other side's proposal, which anyone can read from its date on. It names the program and its organization, even if the program is private.",
  })
  @Allow(signedIn('REPORTS_WRITE'))
  disclosureAgree(@Ctx() ctx: Context, @VersionIdArg() id: string) {
    return agreeToDisclosure(ctx, id);
  }

  @Mutation(() => DisclosureVersion, { description: "Declines the other side's proposal." })
  @Allow(signedIn('REPORTS_WRITE'))
  disclosureDecline(@Ctx() ctx: Context, @VersionIdArg() id: string, @ReasonArg() reason: string) {
    return declineDisclosure(ctx, id, reason);
  }

  @Mutation(() => DisclosureVersion, {
    description: "Takes back your side's proposal, or its agreement to a scheduled version.",
  })
  @Allow(signedIn('REPORTS_WRITE'))
  disclosureWithdraw(@Ctx() ctx: Context, @VersionIdArg() id: string) {
    return withdrawDisclosure(ctx, id);
  }

  @Mutation(() => DisclosureVersion, {
    description:
      'For either side, or an admin. Removes the public version at once, and ends any that is proposed or scheduled.',
  })
  @Allow(signedIn('REPORTS_WRITE'))
  disclosureTakeDown(@Ctx() ctx: Context, @VersionIdArg() id: string, @ReasonArg() reason: string) {
    return takeDownDisclosure(ctx, id, reason);
  }

  @FieldResolver(() => DisclosureContent, { description: 'What the public would read.' })
  @Allow(withParent)
  async content(@Ctx() ctx: Context, @Root() version: Version) {
    await noteReading(ctx, version.reportId);
    return contentOf(ctx, version);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Why it was declined or taken down.',
  })
  @Allow(withParent)
  async reason(@Ctx() ctx: Context, @Root() { reportId, reason }: Version) {
    if (reason !== null) await noteReading(ctx, reportId);
    return reason;
  }

  @FieldResolver(() => UserReference, { nullable: true, description: 'Who proposed it.' })
  @Allow(withParent)
  proposer(@Root() { proposerId }: Version) {
    return { id: proposerId };
  }

  @FieldResolver(() => [VersionActionEnum], { description: 'What the viewer may do to it now.' })
  @Allow(withParent)
  async viewerActions(@Ctx() ctx: Context, @Root() version: Version) {
    const situation = await situationOf(ctx, await requireReport(ctx, version.reportId));
    return versionActions.filter((action) => !barToVersion(action, version, situation));
  }
}
