import {
  Allow,
  FlagField,
  hasPermission,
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
import { Arg, Ctx, FieldResolver, ID, InputType, Mutation, Resolver, Root } from 'type-graphql';
import { Organization } from '../../entities';
import { byName } from '../require-place';
import type { SavedViewRow } from './report-view.table';
import { createView, deleteView, permissionToEdit, updateView, viewsIn } from './write-report-view';

const NameField = () => TextField('What the inbox calls it.');
const QueryField = () =>
  TextField(
    'The fields of `ReportFilter`, with `sort` and `direction`, as a query string: `severities=HIGH,CRITICAL&sort=DUE_AT&direction=ASCENDING`.',
  );
const sharing = 'Whether every member has it. Otherwise it is yours alone.';

@ObjectType(
  'ReportView',
  'A filter and a sort, saved under a name. It shows nobody more than they may see.',
)
class ReportView {
  @IdField() id!: string;
  @NameField() name!: string;
  @QueryField() query!: string;
}

@InputType('ReportViewInput', {
  description: 'A saved view. Sharing one needs a security analyst.',
})
class ReportViewInput {
  @NameField() name!: string;
  @QueryField() query!: string;
  @FlagField(sharing) isShared!: boolean;
}

const InputArg = () => Arg('input', () => ReportViewInput, { description: 'The view.' });

@Resolver(() => Organization)
export class OrganizationViewsResolver {
  @FieldResolver(() => [ReportView], {
    nullable: true,
    description: "For members: its shared views and the viewer's own, by name.",
  })
  @Allow(inOrganization('organization:view', 'REPORTS_READ'))
  async reportViews(@Ctx() ctx: Context, @Root() { id }: Organization) {
    return byName(await viewsIn(ctx, id));
  }
}

@Resolver(() => ReportView)
export class ReportViewResolver {
  @Mutation(() => ReportView, { description: 'Saves a view of the inbox.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportViewCreate(
    @Ctx() ctx: Context,
    @OrganizationIdArg() organizationId: string,
    @InputArg() input: ReportViewInput,
  ) {
    return createView(ctx, organizationId, input);
  }

  @Mutation(() => ReportView, { description: 'Changes a saved view.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportViewUpdate(
    @Ctx() ctx: Context,
    @IdArg('view') id: string,
    @InputArg() input: ReportViewInput,
  ) {
    return updateView(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Deletes a saved view, and returns its id.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportViewDelete(@Ctx() ctx: Context, @IdArg('view') id: string) {
    return deleteView(ctx, id);
  }

  @FieldResolver(() => Boolean, { description: sharing })
  @Allow(withParent)
  isShared(@Root() { ownerId }: SavedViewRow) {
    return ownerId === null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the viewer may change or delete it.' })
  @Allow(withParent)
  viewerCanEdit(@Ctx() ctx: Context, @Root() view: SavedViewRow) {
    return hasPermission(ctx, view.organizationId, permissionToEdit(view));
  }
}
