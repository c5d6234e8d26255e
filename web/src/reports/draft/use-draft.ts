import { useMutation } from '@apollo/client/react';
import type { ReportDraft } from '@parley/schema';
import { useState } from 'react';
import { ReportCreateDocument, ReportSubmitDocument, ReportUpdateDocument } from './use-draft.gen';

export type DraftOrigin = { programId: string } | { draftId: string };

/** Creates the draft on the first save and remembers it, so that a retry never makes a second. */
export function useDraft(initial: DraftOrigin) {
  const [origin, setOrigin] = useState(initial);
  const [create] = useMutation(ReportCreateDocument);
  const [update] = useMutation(ReportUpdateDocument);
  const [submit] = useMutation(ReportSubmitDocument);

  async function save(values: ReportDraft): Promise<string> {
    if ('draftId' in origin) {
      await update({ variables: { id: origin.draftId, input: values } });
      return origin.draftId;
    }
    const { data } = await create({ variables: { input: { ...origin, ...values } } });
    setOrigin({ draftId: data.reportCreate.id });
    return data.reportCreate.id;
  }

  return {
    id: 'draftId' in origin ? origin.draftId : undefined,
    save,
    submit: (id: string) => submit({ variables: { id } }),
  };
}
