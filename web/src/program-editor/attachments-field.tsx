import { useLingui } from '@lingui/react/macro';
import { inMegabytes, limits, programLimits } from '@parley/schema';
import { FileDrop, FileItem, FileList, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { useController } from 'react-hook-form';
import { describeFailure } from '../errors/describe-failure';
import { Failure } from '../errors/failure';
import { LeaveGuard } from '../forms/leave-guard';
import type { Editing } from './editing';
import { uploadToProgram } from './upload-to-program';

interface Upload {
  key: number;
  file: File;
  cancellation: AbortController;
  progress?: number;
  error?: string;
}

const maxFiles = programLimits.attachments;
const maxMegabytes = inMegabytes(limits.programBytes);
let nextKey = 0;

export function AttachmentsField({ program, form, files, onUploaded }: Editing) {
  const { t } = useLingui();
  const { field, fieldState } = useController({ control: form.control, name: 'attachmentIds' });
  const [uploads, setUploads] = useState<Upload[]>([]);
  const stored = field.value.flatMap((id) => files.get(id) ?? []);

  const change = (key: number, changes: Partial<Upload>) =>
    setUploads((all) => all.map((one) => (one.key === key ? { ...one, ...changes } : one)));
  const forget = (key: number) => setUploads((all) => all.filter((one) => one.key !== key));

  async function send({ key, file, cancellation: { signal } }: Upload, bytesInAll: number) {
    if (bytesInAll > limits.programBytes) throw new Failure('PROGRAM_TOO_LARGE');
    const added = await uploadToProgram(program.id, 'attachments', {
      file,
      signal,
      onProgress: (progress) => change(key, { progress }),
    });
    onUploaded(added);
    form.setValue('attachmentIds', [...form.getValues('attachmentIds'), added.id]);
    forget(key);
  }

  function addAll(chosen: File[]) {
    const others = [...stored, ...uploads.filter(({ error }) => !error).map(({ file }) => file)];
    let bytes = others.reduce((sum, { size }) => sum + size, 0);
    for (const file of chosen) {
      add(file, bytes + file.size);
      if (bytes + file.size <= limits.programBytes) bytes += file.size;
    }
  }

  function add(file: File, bytesInAll: number) {
    const upload = { key: nextKey++, file, cancellation: new AbortController(), progress: 0 };
    setUploads((all) => [...all, upload]);
    send(upload, bytesInAll).catch((error: unknown) =>
      change(upload.key, { progress: undefined, error: describeFailure(error) }),
    );
  }

  return (
    <Stack gap={2}>
      <Text weight="medium">{t`Attachments (optional)`}</Text>
      <FileDrop
        label={t`Attachments`}
        description={t`Up to ${maxFiles} files, of ${maxMegabytes} MB in all.`}
        onFiles={addAll}
      />
      <FileList label={t`Attachments`}>
        {stored.map(({ id, name, size, url }) => (
          <FileItem
            key={id}
            name={name}
            bytes={size}
            href={url}
            onRemove={() => field.onChange(field.value.filter((other) => other !== id))}
          />
        ))}
        {uploads.map(({ key, file, cancellation, progress, error }) => (
          <FileItem
            key={key}
            name={file.name}
            bytes={file.size}
            progress={progress}
            error={error}
            onRemove={() => {
              cancellation.abort();
              forget(key);
            }}
          />
        ))}
      </FileList>
      {fieldState.error && <Text tone="danger">{fieldState.error.message}</Text>}
      {uploads.some(({ error }) => !error) && <LeaveGuard />}
    </Stack>
  );
}
