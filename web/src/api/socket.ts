import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { interruptionOver, sessionRestored } from './connection';

const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  shouldRetry: () => true,
  retryAttempts: Infinity,
  retryWait: (retries) =>
    new Promise((resolve) => setTimeout(resolve, Math.min(2 ** retries, 15) * 1000)),
  on: {
    connected(_socket, _payload, wasRetry) {
      if (wasRetry) interruptionOver.next();
    },
  },
});

// A socket keeps the cookie that it was opened with.
sessionRestored.subscribe(() => socket.terminate());

export const socketLink = new GraphQLWsLink(socket);
