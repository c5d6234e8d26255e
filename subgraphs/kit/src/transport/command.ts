import type { Command } from '@parley/schema';
import { refuseUnstorableText } from '../access/guard';
import type { Rule } from '../access/rule';
import type { Context } from '../context';
import { Refusal } from '../errors/refusal';

export interface CommandHandler {
  name: string;
  handle: (ctx: Context, input: unknown) => Promise<unknown>;
}

export function handleCommand<Input, Output>(
  command: Command<Input, Output>,
  rule: Rule,
  handle: (ctx: Context, input: Input) => Promise<Output>,
): CommandHandler {
  return {
    name: command.name,
    async handle(ctx, input) {
      if (!(await rule.allows(ctx))) throw new Refusal('FORBIDDEN');
      refuseUnstorableText(input);
      return handle(ctx, command.input.parse(input));
    },
  };
}

export async function sendCommand<Input, Output>(
  ctx: Context,
  command: Command<Input, Output>,
  input: Input,
): Promise<Output> {
  // It would hold locks across the network, and in one process it would join the transaction.
  if (ctx.inTransaction()) throw new Error('A command must not be sent from a transaction.');
  return command.output.parse(await ctx.linkTo(command.owner).command(ctx, command.name, input));
}
