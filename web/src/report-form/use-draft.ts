import { useApolloClient, useMutation } from '@apollo/client/react';
import { blankReportDraft, type ReportDraft } from '@parley/schema';
import { useRef, useState } from 'react';
import { Failure, failureOf } from '../errors/failure';
import { changesBetween } from '../forms/changes-between';
import { valuesOf } from './draft-values';
import {
  ReportCreateDocument,
  ReportUpdateDocument,
  SavedDraftDocument,
  type DraftValuesFragment,
} from './use-draft.gen';

interface Saved {
  values: ReportDraft;
  /** Missing until the first save has created the draft. */
  draft?: { id: string; revision: number };
}

const savedOf = (draft?: DraftValuesFragment): Saved => ({
  values: draft ? valuesOf(draft) : blankReportDraft,
  draft,
});

/** Sends what has changed, one save at a time, so that there is never a second draft. */
export function useDraft(programId: string, opened?: DraftValuesFragment) {
  const client = useApolloClient();
  const [create] = useMutation(ReportCreateDocument);
  const [update] = useMutation(ReportUpdateDocument);
  const [saved, setSaved] = useState(() => savedOf(opened));
  const [hasConflict, setConflict] = useState(false);
  const latest = useRef(saved);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function remember(next: Saved) {
    latest.current = next;
    setSaved(next);
  }

  function noticeConflict(error: unknown): never {
    if (failureOf(error).code === 'EDIT_CONFLICT') setConflict(true);
    throw error;
  }

  async function write(draft: Saved['draft'], input: Partial<ReportDraft>) {
    if (!draft)
      return (await create({ variables: { input: { programId, ...input } } })).data.reportCreate;
    if (Object.keys(input).length === 0) return draft;
    const { id, revision } = draft;
    return (await update({ variables: { id, revision, input } })).data.reportUpdate;
  }

  async function send(values: Partial<ReportDraft>) {
    const before = latest.current;
    const changes = changesBetween(before.values, values);
    const draft = await write(before.draft, changes).catch(noticeConflict);
    remember({ values: { ...before.values, ...changes }, draft });
    return draft.id;
  }

  /** Gives the draft's id. */
  function save(values: Partial<ReportDraft> = {}) {
    const run = () => send(values);
    const saving = queue.current.then(run, run);
    queue.current = saving;
    return saving;
  }

  /** Goes on from what was saved elsewhere, and gives it. */
  async function catchUp(id: string) {
    const { data } = await client.query({
      query: SavedDraftDocument,
      variables: { id },
      fetchPolicy: 'network-only',
    });
    if (!data.report) throw new Failure('NOT_FOUND');
    remember(savedOf(data.report));
    setConflict(false);
    return latest.current.values;
  }

  const { draft: stored, values } = saved;
  return { id: stored?.id, stored, saved: values, hasConflict, noticeConflict, save, catchUp };
}

export type Draft = ReturnType<typeof useDraft>;
