import type { ApolloCache } from '@apollo/client';

/** For a mutation that adds an asset to the viewer's lists, or takes one away. */
export function forgetLists(cache: ApolloCache) {
  cache.evict({ fieldName: 'assets' });
}
