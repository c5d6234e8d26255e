import { enumType, nullable, ObjectType, TextField } from '@parley/kit';
import { bulkActions, type AcceptReason, type BulkAction, type RejectReason } from '@parley/schema';
import { Field, ID, InputType } from 'type-graphql';
import { AcceptReasonEnum, OriginalInput, RejectReasonEnum } from '../../review/review.type';

const BulkActionEnum = enumType('BulkAction', bulkActions, 'What can be done to many reports.');

const Optional = (type: object, description: string) =>
  Field(() => type, { nullable: true, description });

@InputType('ReportBulkInput', { description: 'One action, and what it needs.' })
export class ReportBulkInput {
  @Field(() => BulkActionEnum, { description: 'What to do to each report.' })
  action!: BulkAction;

  @Optional(AcceptReasonEnum, 'Needed for `ACCEPT`.')
  acceptReason?: AcceptReason | null;

  @Optional(RejectReasonEnum, 'Needed for `REJECT`.')
  rejectReason?: RejectReason | null;

  @Optional(OriginalInput, 'For a rejection as duplicates.')
  original?: OriginalInput | null;

  @Optional(
    String,
    "The comment, the question, or the words that go with a verdict. A saved reply's placeholders are filled for each report.",
  )
  message?: string | null;

  @Optional(ID, 'For `ASSIGN`. Without it, the reports are unassigned.')
  assigneeId?: string | null;

  @Optional([ID], 'For `LABEL`: those to put on.')
  addLabelIds?: string[] | null;

  @Optional([ID], 'For `LABEL`: those to take off.')
  removeLabelIds?: string[] | null;
}

@ObjectType('BulkOutcome', 'What a bulk action did to one report.')
export class BulkOutcome {
  @Field(() => ID, { description: 'The id that was given.' })
  reportId!: string;

  @TextField('Null if it was done. Otherwise the error code that it was refused with.', nullable)
  code!: string | null;

  @TextField("That error's message.", nullable)
  message!: string | null;

  @Field(() => [String], { description: 'For `BAD_USER_INPUT`, the code of each wrong field.' })
  fieldCodes!: string[];
}
