import {
  Allow,
  IdArg,
  IdField,
  inOrganization,
  ObjectType,
  OrganizationIdArg,
  signedIn,
  TextField,
  withParent,
  type Context,
} from '@parley/kit';
import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { Organization } from '../../entities';
import { isOnTeam } from '../../report/report-side';
import type { ReportRow } from '../../report/report.table';
import { Report } from '../../report/report.type';
import { byName } from '../require-place';
import { labelReport, labelsOn } from './label-report';
import { createLabel, deleteLabel, labelsOf, renameLabel } from './write-label';

@ObjectType('Label', "A word that an organization's team sorts reports by. Researchers see none.")
class Label {
  @IdField() id!: string;
  @TextField('Unique in its organization, whatever its case.') name!: string;
}

const NameArg = () => Arg('name', () => String, { description: 'Its name.' });

const LabelIdsArg = (name: string, description: string) =>
  Arg(name, () => [ID], { nullable: true, description });

@Resolver(() => Organization)
export class LabelResolver {
  @Mutation(() => Label, { description: 'Creates a label.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  labelCreate(@Ctx() ctx: Context, @OrganizationIdArg() id: string, @NameArg() name: string) {
    return createLabel(ctx, id, name);
  }

  @Mutation(() => Label, { description: 'Renames a label.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  labelRename(@Ctx() ctx: Context, @IdArg('label') id: string, @NameArg() name: string) {
    return renameLabel(ctx, id, name);
  }

  @Mutation(() => ID, { description: 'Deletes a label from every report, and returns its id.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  labelDelete(@Ctx() ctx: Context, @IdArg('label') id: string) {
    return deleteLabel(ctx, id);
  }

  @FieldResolver(() => [Label], {
    nullable: true,
    description: 'For members: its labels, by name.',
  })
  @Allow(inOrganization('organization:view', 'REPORTS_READ'))
  async labels(@Ctx() ctx: Context, @Root() { id }: Organization) {
    return byName(await labelsOf(ctx, id));
  }
}

@Resolver(() => Report)
export class ReportLabelsResolver {
  @Mutation(() => Report, { description: 'Takes labels off a report, then puts others on.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportLabel(
    @Ctx() ctx: Context,
    @IdArg('report') id: string,
    @LabelIdsArg('addLabelIds', 'Those to put on.') addLabelIds?: string[] | null,
    @LabelIdsArg('removeLabelIds', 'Those to take off.') removeLabelIds?: string[] | null,
  ) {
    return labelReport(ctx, id, { addLabelIds, removeLabelIds });
  }

  @FieldResolver(() => [Label], { nullable: true, description: 'Team only. Its labels, by name.' })
  @Allow(withParent)
  async labels(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return (await isOnTeam(ctx, report)) ? byName(await labelsOn(ctx, report.id)) : null;
  }
}
