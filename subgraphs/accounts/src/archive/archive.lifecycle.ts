import { days, later, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import type { ArchiveStatus } from './archive.table';

export const unfinished: ArchiveStatus[] = ['QUEUED', 'RUNNING'];

export const expiryFromNow = ({ clock }: Context) => later(clock.now(), days(limits.archiveDays));
