import { msg } from '@lingui/core/macro';

export const mailStatuses = [
  { value: 'KEPT', tone: 'neutral', label: msg`Kept` },
  { value: 'QUEUED', tone: 'info', label: msg`Queued` },
  { value: 'SENT', tone: 'success', label: msg`Sent` },
  { value: 'FAILED', tone: 'danger', label: msg`Not delivered` },
] as const;

export const findMailStatus = (status: string | undefined) =>
  mailStatuses.find(({ value }) => value === status);
