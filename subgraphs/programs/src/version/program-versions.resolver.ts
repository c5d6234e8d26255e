import { Allow, PageArgs, withParent, type Context } from '@parley/kit';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { ProgramContent, showContent } from '../content/content.type';
import { team, teamOrAdmitted, teamOrInvited } from '../program/program.policy';
import type { ProgramRow } from '../program/program.table';
import { Program } from '../program/program.type';
import { changesIn, listChangelog, listPublished } from './list-versions';
import { currentVersionOf, updateOf } from './load-version';
import type { VersionRow } from './version.table';
import {
  ChangelogEntry,
  ChangelogEntryConnection,
  ProgramVersion,
  ProgramVersionConnection,
} from './version.type';

@Resolver(() => Program)
export class ProgramVersionsResolver {
  @FieldResolver(() => ProgramContent, {
    nullable: true,
    description: 'What it says now. For its team, and the researchers to whom it is open.',
  })
  @Allow(teamOrInvited)
  async content(@Ctx() ctx: Context, @Root() { id }: ProgramRow) {
    return showContent(await currentVersionOf(ctx, id));
  }

  @FieldResolver(() => ProgramVersion, {
    nullable: true,
    description: 'For its team: the version that `content` is from.',
  })
  @Allow(team)
  currentVersion(@Ctx() ctx: Context, @Root() { id }: ProgramRow) {
    return currentVersionOf(ctx, id);
  }

  @FieldResolver(() => ProgramVersion, {
    nullable: true,
    description: 'For its team: the update that is under way.',
  })
  @Allow(team)
  nextVersion(@Ctx() ctx: Context, @Root() { id }: ProgramRow) {
    return updateOf(ctx, id);
  }

  @FieldResolver(() => ProgramVersionConnection, {
    nullable: true,
    description: 'For its team: every version that took effect, latest first.',
  })
  @Allow(team)
  versions(@Ctx() ctx: Context, @Root() { id }: ProgramRow, @Args(() => PageArgs) page: PageArgs) {
    return listPublished(ctx, id, page);
  }

  @FieldResolver(() => ChangelogEntryConnection, {
    nullable: true,
    description: 'Its announced updates, latest first. For its team and admitted researchers.',
  })
  @Allow(teamOrAdmitted)
  changelog(@Ctx() ctx: Context, @Root() { id }: ProgramRow, @Args(() => PageArgs) page: PageArgs) {
    return listChangelog(ctx, id, page);
  }
}

@Resolver(() => ChangelogEntry)
export class ChangelogResolver {
  @FieldResolver(() => [String], {
    description: 'The fields of `ProgramContentInput` that changed.',
  })
  @Allow(withParent)
  async changedFields(@Ctx() ctx: Context, @Root() version: VersionRow) {
    // Who else a program is for is its team's business.
    return (await changesIn(ctx, version)).filter((field) => field !== 'groupIds');
  }
}
