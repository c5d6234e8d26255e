import { useLingui } from '@lingui/react/macro';
import { limits, type VersionRange } from '@parley/schema';
import { Banner, Button, Grid, Inline, Stack, TextField, type FieldProps } from '@parley/ui-kit';

const blank: VersionRange = { introduced: '', fixed: '' };

/** A row for each branch of the product. A row that is left blank counts for nothing. */
export function RangesField({
  value,
  onChange,
  error,
  ref,
}: Omit<FieldProps<VersionRange[]>, 'label'>) {
  const { t } = useLingui();
  const rows = value.length > 0 ? value : [blank];

  return (
    <Stack>
      {rows.map((row, index) => (
        <Grid key={index} cells="half">
          <TextField
            ref={index === 0 ? ref : undefined}
            label={t`First affected version`}
            value={row.introduced}
            onChange={(introduced) => onChange(rows.with(index, { ...row, introduced }))}
            isCode
          />
          <TextField
            label={t`First fixed version`}
            value={row.fixed}
            onChange={(fixed) => onChange(rows.with(index, { ...row, fixed }))}
            isCode
          />
        </Grid>
      ))}
      {error && <Banner tone="danger">{error}</Banner>}
      {rows.length < limits.disclosureRanges && (
        <Inline>
          <Button icon="add" onPress={() => onChange([...rows, blank])}>
            {t`Add a range of versions`}
          </Button>
        </Inline>
      )}
    </Stack>
  );
}
