import { useLingui } from '@lingui/react/macro';
import { IconButton } from '@parley/ui-kit';

interface Props {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function RowActions({ name, onEdit, onDelete }: Props) {
  const { t } = useLingui();
  return (
    <>
      <IconButton icon="edit" label={t`Edit “${name}”`} onPress={onEdit} />
      <IconButton icon="trash" label={t`Delete “${name}”`} onPress={onDelete} />
    </>
  );
}
