// The words of security checklists. These values are stored: add, never rename.

export const taskStatuses = ['TODO', 'IN_PROGRESS', 'DONE'] as const;
export type TaskStatus = (typeof taskStatuses)[number];

export const taskResults = ['PASSED', 'FAILED', 'NOT_APPLICABLE', 'NOT_TESTED'] as const;
export type TaskResult = (typeof taskResults)[number];
