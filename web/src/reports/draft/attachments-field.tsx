import { useLingui } from '@lingui/react/macro';
import { inMegabytes, limits } from '@parley/schema';
import { FileDrop, FileItem, FileList, Stack, Text, toast } from '@parley/ui-kit';
import { describeFailure } from '../../errors/describe-failure';
import type { useAttachments } from './use-attachments';

const maxFiles = limits.attachmentsPerReport;
const maxMegabytes = inMegabytes(limits.attachmentBytes);

interface Props {
  attachments: ReturnType<typeof useAttachments>;
  isDisabled: boolean;
}

export function AttachmentsField({ attachments, isDisabled }: Props) {
  const { t } = useLingui();

  function add(file: File) {
    const { name } = file;
    if (file.size <= limits.attachmentBytes) attachments.add(file);
    else toast('danger', t`${name} was not added: it is over ${maxMegabytes} MB.`);
  }

  return (
    <Stack gap={2}>
      <Text weight="medium">{t`Attachments (optional)`}</Text>
      <FileDrop
        label={t`Attachments`}
        description={t`Up to ${maxFiles} files of ${maxMegabytes} MB each.`}
        isDisabled={isDisabled}
        onFiles={(files) => files.forEach(add)}
      />
      <FileList label={t`Attachments`}>
        {attachments.stored.map(({ id, name, size, url }) => (
          <FileItem
            key={id}
            name={name}
            bytes={size}
            href={url}
            onRemove={() => attachments.removeStored(id)}
          />
        ))}
        {attachments.waiting.map((item) => (
          <FileItem
            key={item.key}
            name={item.file.name}
            bytes={item.file.size}
            progress={item.progress}
            error={item.error ? describeFailure(item.error) : undefined}
            onRemove={() => attachments.removeWaiting(item)}
          />
        ))}
      </FileList>
    </Stack>
  );
}
