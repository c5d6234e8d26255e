import { Refusal, sendCommand, type Context } from '@parley/kit';
import { commands } from '@parley/schema';

export const areChecklistsOn = (ctx: Context) =>
  sendCommand(ctx, commands.readFlag, { key: 'isSecurityChecklistEnable' });

export async function requireChecklistsOn(ctx: Context) {
  if (!(await areChecklistsOn(ctx))) throw new Refusal('FEATURE_OFF');
}
