import { useLingui } from '@lingui/react/macro';
import { dateOrders, importStates } from '@parley/schema';
import { Button, Card, ComboBox, Form, Grid, Heading, Stack, Text } from '@parley/ui-kit';
import { LeaveGuard } from '../forms/leave-guard';
import { optionsOf } from '../forms/options-of';
import { ColumnFields } from './column-fields';
import { dateOrderNames, stateNames } from './names';
import type { Options } from './use-options';
import type { Preview } from './whole-import';

export interface OptionsProps {
  preview: Preview;
  options: Options;
}

export function OptionsForm(props: OptionsProps) {
  const { t } = useLingui();
  const { error, isChanged, isChecking, check } = props.options;
  return (
    <Card title={t`How the file is read`}>
      <Form
        label={t`Reading options`}
        error={error}
        onSubmit={(event) => {
          event.preventDefault();
          check();
        }}
        actions={
          <Button
            type="submit"
            variant={isChanged ? 'primary' : 'secondary'}
            isPending={isChecking}
          >{t`Check again`}</Button>
        }
      >
        <Stack gap={6}>
          <StateFields {...props} />
          <DateFields {...props} />
          <ColumnFields {...props} />
        </Stack>
      </Form>
      {isChanged && <LeaveGuard />}
    </Card>
  );
}

function StateFields({ preview, options: { choices, change } }: OptionsProps) {
  const { t } = useLingui();
  const values = [...new Set([...preview.unknownStates, ...choices.states.keys()])].sort();
  if (values.length === 0) return null;

  return (
    <Stack gap={2}>
      <Heading level={3}>{t`The file’s own states`}</Heading>
      <Grid cells="medium">
        {values.map((value) => (
          <ComboBox
            key={value}
            label={t`“${value}” means`}
            placeholder={t`Choose a meaning`}
            options={optionsOf(importStates, stateNames)}
            value={choices.states.get(value) ?? null}
            onChange={(state) =>
              state && change({ states: new Map(choices.states).set(value, state) })
            }
          />
        ))}
      </Grid>
    </Stack>
  );
}

const timeZones = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];

function DateFields({ preview, options: { choices, change } }: OptionsProps) {
  const { t } = useLingui();
  const dateOrder = choices.dateOrder ?? preview.dateOrder;
  const isAmbiguous = preview.problems.some(({ code }) => code === 'AMBIGUOUS_DATE');
  const timeZone = choices.timeZone ?? 'UTC';
  // Browsers list some zones under different names.
  const zones = timeZones.includes(timeZone) ? timeZones : [timeZone, ...timeZones];

  return (
    <Stack gap={2}>
      <Heading level={3}>{t`Dates`}</Heading>
      <Grid cells="medium">
        {(dateOrder ?? isAmbiguous) && (
          <ComboBox
            label={t`01/02/2026 means`}
            placeholder={t`Choose a meaning`}
            options={optionsOf(dateOrders, dateOrderNames)}
            value={dateOrder}
            onChange={(chosen) => chosen && change({ dateOrder: chosen })}
          />
        )}
        <ComboBox
          label={t`Time zone`}
          description={t`For times that have no offset.`}
          options={zones.map((zone) => ({ value: zone, label: zone }))}
          value={timeZone}
          onChange={(chosen) => chosen && change({ timeZone: chosen })}
        />
      </Grid>
      {preview.problemCount === 0 &&
        !preview.mapping.some(({ field }) => field === 'SUBMITTED_AT') && (
          <Text as="p" tone="warning">
            {t`No column holds the submission date, so the reports will be dated at the import.`}
          </Text>
        )}
    </Stack>
  );
}
