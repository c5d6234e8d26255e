import { useMutation } from '@apollo/client/react';
import type { ReportDraft } from '@parley/schema';
import { useRef, useState } from 'react';
import { ReportCreateDocument, ReportSubmitDocument, ReportUpdateDocument } from './use-draft.gen';

export type DraftOrigin = { programId: string } | { draftId: string };

/** Creates the draft when it is first needed and remembers it, so that a retry never makes a second. */
export function useDraft(initial: DraftOrigin) {
  const [origin, setOrigin] = useState(initial);
  const creation = useRef<Promise<string>>(undefined);
  const [create] = useMutation(ReportCreateDocument);
  const [update] = useMutation(ReportUpdateDocument);
  const [submit] = useMutation(ReportSubmitDocument);

  /** Gives the draft's id. `values` are used only if there is no draft yet. */
  async function open(values: ReportDraft): Promise<string> {
    if ('draftId' in origin) return origin.draftId;
    creation.current ??= create({ variables: { input: { ...origin, ...values } } }).then(
      ({ data }) => data.reportCreate.id,
      (error: unknown) => {
        creation.current = undefined;
        throw error;
      },
    );
    const draftId = await creation.current;
    setOrigin({ draftId });
    return draftId;
  }

  async function save(values: ReportDraft): Promise<string> {
    const isNew = 'programId' in origin && !creation.current;
    const id = await open(values);
    if (!isNew) await update({ variables: { id, input: values } });
    return id;
  }

  return {
    id: 'draftId' in origin ? origin.draftId : undefined,
    open,
    save,
    submit: (id: string) => submit({ variables: { id } }),
  };
}
