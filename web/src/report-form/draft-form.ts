import type { ReportDraft } from '@parley/schema';
import type { useForm } from '../forms/use-form';

export type DraftForm = ReturnType<typeof useForm<ReportDraft, ReportDraft>>;
