import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { TaskResult, TaskStatus } from '@parley/schema';
import { Badge, type Tone } from '@parley/ui-kit';
import type { ChecklistTaskFragment } from './checklist.gen';

export const statusNames: Record<TaskStatus, MessageDescriptor> = {
  TODO: msg`To do`,
  IN_PROGRESS: msg`In progress`,
  DONE: msg({ message: 'Done', context: 'task' }),
};

export const resultNames: Record<TaskResult, MessageDescriptor> = {
  PASSED: msg`Passed`,
  FAILED: msg({ message: 'Failed', context: 'task' }),
  NOT_APPLICABLE: msg`Not applicable`,
  NOT_TESTED: msg`Not tested`,
};

const tones: Record<TaskResult, Tone> = {
  PASSED: 'success',
  FAILED: 'danger',
  NOT_APPLICABLE: 'neutral',
  NOT_TESTED: 'caution',
};

/** A task's result once it is done, and its status until then. */
export function TaskBadge({ status, result }: Pick<ChecklistTaskFragment, 'status' | 'result'>) {
  const { t } = useLingui();
  if (status === 'DONE' && result)
    return <Badge tone={tones[result]}>{t(resultNames[result])}</Badge>;
  return (
    <Badge variant="dot" tone={status === 'TODO' ? 'neutral' : 'info'}>
      {t(statusNames[status])}
    </Badge>
  );
}
