import type { Caller } from '@parley/schema';
import type { FormattedExecutionResult } from 'graphql';

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
}

/** The way to a subgraph. It behaves the same whether that is in this process or in another. */
export interface Link {
  query: (caller: Caller, operation: Operation) => Promise<FormattedExecutionResult>;
  command: (caller: Caller, name: string, input: unknown) => Promise<unknown>;
}
