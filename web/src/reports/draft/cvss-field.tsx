import { skipToken, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { parseCvssVector } from '@parley/schema';
import { SeverityBadge, TextField, type FieldProps } from '@parley/ui-kit';
import { CvssFieldDocument } from './cvss-field.gen';

const exampleVector = 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N';

export function CvssField(field: Omit<FieldProps<string>, 'label'>) {
  const { t } = useLingui();
  const vector = field.value.trim();
  const isComplete = !('code' in parseCvssVector(vector));
  const { data } = useQuery(
    CvssFieldDocument,
    isComplete ? { variables: { vector }, fetchPolicy: 'cache-first' } : skipToken,
  );
  const cvss = isComplete ? data?.cvss : undefined;

  return (
    <TextField
      {...field}
      label={t`CVSS vector (optional)`}
      placeholder={exampleVector}
      isCode
      description={
        cvss ? (
          <>
            <Trans>Severity:</Trans> <SeverityBadge {...cvss} />
          </>
        ) : (
          t`Version 3.1 or 3.0. Without a vector, the report has no severity.`
        )
      }
    />
  );
}
