import { useLingui } from '@lingui/react/macro';
import { contentFields } from '@parley/schema';
import { Badge, Inline } from '@parley/ui-kit';
import { fieldNames } from '../programs/field-names';

export function ChangedFields({ fields }: { fields: string[] }) {
  const { t } = useLingui();
  return (
    <Inline gap={1}>
      {contentFields
        .filter((field) => fields.includes(field))
        .map((field) => (
          <Badge key={field}>{t(fieldNames[field])}</Badge>
        ))}
    </Inline>
  );
}
