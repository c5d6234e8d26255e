import { useMutation } from '@apollo/client/react';
import type { ProgramContent } from '@parley/schema';
import { useRef, useState } from 'react';
import { failureOf } from '../errors/failure';
import { changesBetween } from '../forms/changes-between';
import { valuesOf } from './content-values';
import {
  ProgramUpdateDocument,
  ProgramVersionUpdateDocument,
  type EditedVersionFragment as Version,
} from './editor.gen';

const snapshotOf = ({ content, revision }: Version) => ({ values: valuesOf(content), revision });

/** Sends what has changed, one save at a time, each on the revision that the last one made. */
export function useSaving(programId: string, version: Version) {
  const [updateProgram] = useMutation(ProgramUpdateDocument);
  const [updateVersion] = useMutation(ProgramVersionUpdateDocument);
  const [saved, setSaved] = useState(() => snapshotOf(version));
  const [hasConflict, setConflict] = useState(false);
  const latest = useRef(saved);
  const queue = useRef(Promise.resolve());

  function remember(snapshot: typeof saved) {
    latest.current = snapshot;
    setSaved(snapshot);
  }

  async function write(revision: number, input: Partial<ProgramContent>) {
    if (version.isCurrent) {
      const { data } = await updateProgram({ variables: { id: programId, revision, input } });
      return data.programUpdate.currentVersion?.revision ?? revision;
    }
    const { data } = await updateVersion({ variables: { id: version.id, revision, input } });
    return data.programVersionUpdate.revision;
  }

  async function send(values: Partial<ProgramContent>) {
    const changes = changesBetween(latest.current.values, values);
    if (Object.keys(changes).length === 0) return;
    try {
      const revision = await write(latest.current.revision, changes);
      remember({ values: { ...latest.current.values, ...changes }, revision });
    } catch (error) {
      if (failureOf(error).code === 'EDIT_CONFLICT') setConflict(true);
      throw error;
    }
  }

  return {
    saved: saved.values,
    hasConflict,
    save: (values: Partial<ProgramContent>) => {
      const run = () => send(values);
      queue.current = queue.current.then(run, run);
      return queue.current;
    },
    /** Goes on from what someone else has saved. */
    rebase: (theirs: Version) => {
      remember(snapshotOf(theirs));
      setConflict(false);
    },
  };
}
