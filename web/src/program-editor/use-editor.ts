import { contentFields, programContentRules } from '@parley/schema';
import { useEffect, useMemo, useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { useForm } from '../forms/use-form';
import type { Attachment } from '../programs/content';
import { changesBetween, filesOf, valuesOf, type Files } from './content-values';
import { assetTypeOf, type EditedProgram } from './editing';
import type { EditedVersionFragment as Version } from './editor.gen';
import { useAutosave } from './use-autosave';
import { useSaving } from './use-saving';

const withFiles = (known: Files, added: Attachment[]): Files =>
  new Map([...known, ...added.map((file) => [file.id, file] as const)]);

/** The editor's values, files and saving. Only a draft saves itself: any other save has consequences. */
export function useEditor(program: EditedProgram, version: Version) {
  const assetType = assetTypeOf(program);
  const rules = useMemo(() => programContentRules(assetType), [assetType]);
  const { saved, hasConflict, save, rebase } = useSaving(program.id, version);
  const form = useForm(rules, saved);
  const [files, setFiles] = useState(() => withFiles(new Map(), filesOf(version.content)));

  useWatch({ control: form.control });
  const { errors } = useFormState({ control: form.control });
  const values = form.getValues();
  const unsaved = changesBetween(saved, values);
  const isDraft = version.state === 'DRAFT';

  // An error is about the value that was there. The next save says whether the new one has one.
  const { subscribe, clearErrors } = form;
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ name, type }) {
          const changed = contentFields.find((field) => field === name);
          if (type !== 'change' || !changed) return;
          clearErrors(changed);
          clearErrors('root');
        },
      }),
    [subscribe, clearErrors],
  );

  const { hasFailed } = useAutosave({
    isOn: isDraft && !hasConflict,
    values,
    unsaved,
    rules,
    save,
    onFailure: (error) => void form.showFailure(error, { movesFocus: false }),
  });

  function resolveConflict(theirs: Version, keepsMine: boolean) {
    setFiles((known) => withFiles(known, filesOf(theirs.content)));
    form.reset({ ...valuesOf(theirs.content), ...(keepsMine && unsaved) });
    rebase(theirs);
  }

  return {
    editing: {
      program,
      form,
      files,
      onUploaded: (file: Attachment) => setFiles((known) => withFiles(known, [file])),
    },
    saved,
    isDraft,
    isSaving: isDraft && !hasFailed,
    hasUnsaved: Object.keys(unsaved).length > 0,
    faultyFields: contentFields.filter((field) => errors[field]),
    hasConflict,
    save: () => save(form.getValues()),
    resolveConflict,
  };
}
