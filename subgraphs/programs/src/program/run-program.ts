import { emit, type Context } from '@parley/kit';
import { about, actOnProgram, setState } from './change-program';

export function startProgram(ctx: Context, id: string) {
  return actOnProgram(ctx, id, 'START', async (program) => {
    await emit(ctx, { type: 'program-started', ...about(program) });
    return setState(ctx, id, 'ONLINE', { startedAt: ctx.clock.now() });
  });
}

export function pauseProgram(ctx: Context, id: string) {
  return actOnProgram(ctx, id, 'PAUSE', async (program) => {
    await emit(ctx, { type: 'program-paused', ...about(program) });
    return setState(ctx, id, 'OFFLINE');
  });
}

export function resumeProgram(ctx: Context, id: string) {
  return actOnProgram(ctx, id, 'RESUME', async (program) => {
    await emit(ctx, { type: 'program-resumed', ...about(program) });
    return setState(ctx, id, 'ONLINE');
  });
}
