import type { ApolloCache } from '@apollo/client';

/** For a mutation that adds a program to the viewer's lists, or takes one away. */
export function forgetPrograms(cache: ApolloCache) {
  cache.evict({ fieldName: 'programs' });
}
