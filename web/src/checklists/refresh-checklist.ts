import { ChecklistPageDocument } from './checklist.gen';

/** Options for a mutation that changes a checklist's progress. */
export const refreshChecklist = { refetchQueries: [ChecklistPageDocument] };
