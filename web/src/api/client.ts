import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-ws';

const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  shouldRetry: () => true,
  retryAttempts: Infinity,
  retryWait: (retries) =>
    new Promise((resolve) => setTimeout(resolve, Math.min(2 ** retries, 15) * 1000)),
  on: {
    // Whatever happened while the connection was down was never announced.
    connected(_socket, _payload, wasRetry) {
      if (wasRetry) void Promise.allSettled([client.refetchObservableQueries()]);
    },
  },
});

export const client: ApolloClient = new ApolloClient({
  link: ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    new HttpLink({ uri: '/graphql' }),
  ),
  cache: new InMemoryCache({
    // These have no id, and components ask for different parts of them.
    typePolicies: { Cvss: { merge: true }, RewardTable: { merge: true } },
  }),
  dataMasking: true,
  defaultOptions: {
    // Show what is known at once and check it behind; one failed field leaves the rest on screen.
    watchQuery: {
      fetchPolicy: 'cache-and-network',
      nextFetchPolicy: 'cache-first',
      errorPolicy: 'all',
    },
  },
});
