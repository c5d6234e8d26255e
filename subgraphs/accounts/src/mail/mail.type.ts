import {
  connectionOf,
  DateTime,
  enumType,
  IdField,
  mailStatuses,
  ObjectType,
  type MailStatus,
} from '@parley/kit';
import { Field, InputType } from 'type-graphql';
import { mailActions } from './mail.policy';

const MailStatusEnum = enumType(
  'MailStatus',
  mailStatuses,
  'A mail is `KEPT` where there is no SMTP server, and has `FAILED` if one refused it for good.',
);

export const MailActionEnum = enumType('MailAction', mailActions, 'What can be done with a mail.');

@ObjectType('Mail', 'A mail in the outbox, which holds the last 30 days.')
export class Mail {
  @IdField()
  id!: string;

  @Field(() => String, { description: 'The address that it is for.' })
  recipient!: string;

  @Field(() => String, { description: 'Its subject line.' })
  subject!: string;

  @Field(() => MailStatusEnum, { description: 'How far it has got.' })
  status!: MailStatus;

  @Field(() => String, { nullable: true, description: 'The code with which its last try failed.' })
  failure!: string | null;

  @Field(() => DateTime, { description: 'When it was written.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When the SMTP server took it.' })
  sentAt!: Date | null;
}

export const MailConnection = connectionOf('Mail', Mail);

@InputType('MailFilter', { description: 'Narrows the outbox.' })
export class MailFilter {
  @Field(() => String, { nullable: true, description: "Part of the recipient's address." })
  search?: string | null;

  @Field(() => MailStatusEnum, { nullable: true, description: 'Only mail with this status.' })
  status?: MailStatus | null;
}
