import { connectionOf, DateTime, enumType, IdField, ObjectType } from '@parley/kit';
import { Field } from 'type-graphql';
import { notificationTypes, type NotificationType } from './notification.table';

const NotificationTypeEnum = enumType(
  'NotificationType',
  notificationTypes,
  'What a notification tells of.',
);

@ObjectType('Notification', 'Something that happened, and that concerns the viewer.')
export class Notification {
  @IdField()
  id!: string;

  @Field(() => NotificationTypeEnum, { description: 'What happened.' })
  type!: NotificationType;

  @Field(() => Boolean, { description: 'Whether the viewer has marked it as read.' })
  read!: boolean;

  @Field(() => DateTime, { description: 'When it happened.' })
  publishedAt!: Date;
}

export const NotificationConnection = connectionOf('Notification', Notification);
