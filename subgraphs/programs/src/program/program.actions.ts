import { programRole, researcherStanding, type Context } from '@parley/kit';
import { roleHas } from '@parley/schema';
import { isOpenToViewer } from '../audience/groups';
import { obstacleTo } from './obstacles';
import { barTo, lifecycle, teamActions } from './program.lifecycle';
import type { ProgramRow } from './program.table';

export const programActions = [
  'JOIN',
  'ACCEPT_TERMS',
  'REPORT',
  'RAISE_ISSUE',
  ...teamActions,
] as const;
type ProgramAction = (typeof programActions)[number];

/** What the viewer's role and the program's stage allow, each with whatever else stands in its way. */
export async function prospectsOn(ctx: Context, program: ProgramRow) {
  const role = await programRole(ctx, program.id);
  if (program.deletedAt) return [];
  const open = teamActions.filter(
    (action) =>
      roleHas(role, lifecycle[action].by) && !barTo(action, program, { isAdmin: role === 'ADMIN' }),
  );
  return Promise.all(
    open.map(async (action) => ({ action, code: await obstacleTo(ctx, action, program) })),
  );
}

export async function actionsOn(ctx: Context, program: ProgramRow): Promise<ProgramAction[]> {
  switch (await researcherStanding(ctx, program.id)) {
    case 'INVITED':
      return (await isOpenToViewer(ctx, program.id)) ? ['JOIN'] : [];
    case 'TERMS_DUE':
      return ['ACCEPT_TERMS'];
    case 'ADMITTED':
      return program.type === 'VDP' ? ['REPORT'] : ['REPORT', 'RAISE_ISSUE'];
    case null:
      return (await prospectsOn(ctx, program))
        .filter(({ code }) => !code)
        .map(({ action }) => action);
  }
}
