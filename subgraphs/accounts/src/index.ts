import { everyone, handleCommand, type Subgraph } from '@parley/kit';
import { commands } from '@parley/schema';
import { DemoResolver } from './demo/demo.resolver';
import { NotificationResolver } from './notification/notification.resolver';
import { notifyOfReport } from './notification/notify-of-report';
import { authenticate } from './session/authenticate';
import { SessionResolver } from './session/session.resolver';
import { User } from './user/user.type';
import { userViews } from './user/user.views';

export { createUser } from './user/create-user';

export const accounts: Subgraph = {
  name: 'accounts',
  resolvers: [SessionResolver, NotificationResolver, DemoResolver],
  entities: [User],
  views: userViews,
  commands: [handleCommand(commands.authenticate, everyone, authenticate)],
  consumers: [notifyOfReport],
};
