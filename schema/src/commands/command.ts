import { z } from 'zod';
import type { SubgraphName } from '../subgraphs';

/** One process's question to a subgraph. Commands are idempotent, and not in the public API. */
export interface Command<Input = unknown, Output = unknown> {
  owner: SubgraphName;
  name: string;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
}

export const command = <Input, Output>(definition: Command<Input, Output>) => definition;
