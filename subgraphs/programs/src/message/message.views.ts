import { publish } from '@parley/kit';
import { programMessages } from '@parley/schema/views';
import { messages } from './message.table';

const { id, senderId, subject, message } = messages;

export const messageViews = [
  publish(programMessages, (query) =>
    query.select({ id, senderId, subject, message }).from(messages),
  ),
];
