import type { ErrorCode, TaskStatus } from '@parley/schema';
import type { SeenChecklist } from './checklist.policy';
import type { ItemRow } from './checklist.table';

export const taskActions = ['SAVE', 'FINISH', 'SKIP', 'REOPEN'] as const;
export type TaskAction = (typeof taskActions)[number];

const unfinished = ['TODO', 'IN_PROGRESS'] as const;

const lifecycle: Record<TaskAction, { from: readonly TaskStatus[]; needsOnline?: true }> = {
  SAVE: { from: unfinished },
  FINISH: { from: unfinished },
  SKIP: { from: unfinished },
  REOPEN: { from: ['DONE'], needsOnline: true },
};

/** Tasks are their pentesters' work. The team reads them, and completes the checklist. */
export function barTo(
  action: TaskAction,
  task: ItemRow,
  checklist: SeenChecklist,
): ErrorCode | undefined {
  const { from, needsOnline } = lifecycle[action];
  if (!checklist.isPentester) return 'FORBIDDEN';
  if (checklist.closedAt) return 'CHECKLIST_COMPLETED';
  if (!task.isTask || !from.includes(task.status)) return 'WRONG_TASK_STATUS';
  return needsOnline && checklist.programState !== 'ONLINE' ? 'TASK_LOCKED' : undefined;
}

/** A task that shows no work starts afresh. */
export const reopened = ({ proof, reportIds, result }: ItemRow) =>
  proof.trim() !== '' || reportIds.length > 0
    ? ({ status: 'IN_PROGRESS', result } as const)
    : ({ status: 'TODO', result: null } as const);

/** The team reads a proof only once its task is done. */
export const proofShown = (task: ItemRow, { isPentester }: Pick<SeenChecklist, 'isPentester'>) =>
  isPentester || task.status === 'DONE' ? task.proof : null;
