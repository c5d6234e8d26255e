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
import { placeholders, type Placeholder } from '@parley/schema';
import { Arg, Ctx, FieldResolver, ID, InputType, Mutation, Resolver, Root } from 'type-graphql';
import { Organization } from '../../entities';
import { isOnTeam } from '../../report/report-side';
import type { ReportRow } from '../../report/report.table';
import { Report } from '../../report/report.type';
import { byName } from '../require-place';
import { placeholderValuesOf } from './placeholder-values';
import {
  createSavedReply,
  deleteSavedReply,
  savedRepliesOf,
  updateSavedReply,
} from './write-saved-reply';

const NameField = () => TextField('What the team finds it by.');
const BodyField = () =>
  TextField(
    `Its text, which may hold ${placeholders.map((name) => `\`{{${name}}}\``).join(', ')}.`,
  );

@ObjectType('SavedReply', 'A text that a team often sends.')
class SavedReply {
  @IdField() id!: string;
  @NameField() name!: string;
  @BodyField() body!: string;
}

@InputType('SavedReplyInput', { description: 'A saved reply.' })
class SavedReplyInput {
  @NameField() name!: string;
  @BodyField() body!: string;
}

@ObjectType('PlaceholderValues', "What a saved reply's placeholders stand for, as plain text.")
class PlaceholderValues implements Record<Placeholder, string> {
  @TextField("The author's username.") researcher!: string;
  @TextField("The report's title, and never its alias.") title!: string;
  @TextField('Its number.') number!: string;
  @TextField('Its target.') target!: string;
  @TextField("Its program's name.") program!: string;
  @TextField("Its organization's name.") organization!: string;
  @TextField("The viewer's username.") me!: string;
}

const InputArg = () => Arg('input', () => SavedReplyInput, { description: 'The reply.' });

@Resolver(() => Organization)
export class SavedReplyResolver {
  @Mutation(() => SavedReply, { description: 'Saves a reply for the whole organization.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  savedReplyCreate(
    @Ctx() ctx: Context,
    @OrganizationIdArg() organizationId: string,
    @InputArg() input: SavedReplyInput,
  ) {
    return createSavedReply(ctx, organizationId, input);
  }

  @Mutation(() => SavedReply, { description: 'Changes a saved reply.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  savedReplyUpdate(
    @Ctx() ctx: Context,
    @IdArg('reply') id: string,
    @InputArg() input: SavedReplyInput,
  ) {
    return updateSavedReply(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Deletes a saved reply, and returns its id.' })
  @Allow(signedIn('REPORTS_PROCESS'))
  savedReplyDelete(@Ctx() ctx: Context, @IdArg('reply') id: string) {
    return deleteSavedReply(ctx, id);
  }

  @FieldResolver(() => [SavedReply], {
    nullable: true,
    description: 'For members: its saved replies, by name.',
  })
  @Allow(inOrganization('organization:view', 'REPORTS_READ'))
  async savedReplies(@Ctx() ctx: Context, @Root() { id }: Organization) {
    return byName(await savedRepliesOf(ctx, id));
  }
}

@Resolver(() => Report)
export class PlaceholderValuesResolver {
  @FieldResolver(() => PlaceholderValues, {
    nullable: true,
    description: 'Team only. What fills a saved reply to it.',
  })
  @Allow(withParent)
  async placeholderValues(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return (await isOnTeam(ctx, report)) ? placeholderValuesOf(ctx, report) : null;
  }
}
