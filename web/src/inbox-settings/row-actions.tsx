import { useLingui } from '@lingui/react/macro';
import { IconButton, Inline } from '@parley/ui-kit';

interface Props {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function RowActions({ name, onEdit, onDelete }: Props) {
  const { t } = useLingui();
  return (
    <Inline gap={1} justify="end">
      <IconButton icon="edit" label={t`Edit “${name}”`} onPress={onEdit} />
      <IconButton icon="trash" label={t`Delete “${name}”`} onPress={onDelete} />
    </Inline>
  );
}
