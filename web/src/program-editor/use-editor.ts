import { contentFields, programContentRules } from '@parley/schema';
import { useMemo, useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { changesBetween } from '../forms/changes-between';
import { useAutosave } from '../forms/use-autosave';
import { useForm } from '../forms/use-form';
import type { Attachment } from '../programs/content';
import { filesOf, valuesOf, type Files } from './content-values';
import { assetTypeOf, type EditedProgram } from './editing';
import type { EditedVersionFragment as Version } from './editor.gen';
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

  const { hasFailed, retry } = useAutosave({
    form,
    isOn: isDraft && !hasConflict,
    values,
    unsaved,
    rules,
    save,
  });

  function resolveConflict(theirs: Version, keepsMine: boolean) {
    setFiles((known) => withFiles(known, filesOf(theirs.content)));
    form.reset({ ...valuesOf(theirs.content), ...(keepsMine && unsaved) });
    rebase(theirs);
    retry();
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
