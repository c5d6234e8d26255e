import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, DateField, Form, Grid, Inline, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { toastFailure } from '../errors/toast-failure';
import { Field } from '../forms/field';
import { LeaveGuard } from '../forms/leave-guard';
import { useForm } from '../forms/use-form';
import { AvailabilityBadge } from '../researchers/profile-badges';
import { useRefreshViewer } from '../session/viewer';
import { absenceRules, dayOf } from './absence';
import { AvailabilitySaveDocument } from './availability-page.gen';
import { OwnProfilePage, type OwnProfile } from './own-profile-page';

interface Absence {
  start: Date;
  end: Date | null;
}

export function AvailabilityPage() {
  const { t } = useLingui();
  const [now] = useState(() => new Date());
  return (
    <OwnProfilePage
      title={t`Availability`}
      summary={t`Tell organizations when you are away. You can still report.`}
    >
      {(profile) => {
        const absence = absenceOf(profile, now);
        return (
          <>
            <Status isAvailable={profile.isAvailable ?? true} absence={absence} />
            <AbsenceForm key={absence ? 'planned' : 'none'} absence={absence} now={now} />
          </>
        );
      }}
    </OwnProfilePage>
  );
}

/** The present or coming absence. One that is over counts for nothing. */
function absenceOf({ unavailableStartAt, unavailableEndAt }: OwnProfile, now: Date) {
  const end = unavailableEndAt ? new Date(unavailableEndAt) : null;
  if (end ? end < now : !unavailableStartAt) return undefined;
  return { start: new Date(unavailableStartAt ?? now), end };
}

function useSaveAbsence() {
  const [save] = useMutation(AvailabilitySaveDocument);
  const refreshViewer = useRefreshViewer();
  return async (start: Date | null, end: Date | null) => {
    const input = {
      unavailableStartAt: start?.toISOString(),
      unavailableEndAt: end?.toISOString(),
    };
    await save({ variables: { input } });
    await refreshViewer();
  };
}

function Status({ isAvailable, absence }: { isAvailable: boolean; absence?: Absence }) {
  const { t, i18n } = useLingui();
  const save = useSaveAbsence();

  function describe({ start, end }: Absence) {
    const dates = new Intl.DateTimeFormat(i18n.locale, { dateStyle: 'long' });
    const first = dates.format(start);
    if (!end) return t`Away from ${first}, until further notice.`;
    const last = dates.format(end);
    return t`Away from ${first} to ${last}.`;
  }

  const cancel = () =>
    save(null, null).then(() => toast('success', t`You are available.`), toastFailure);

  return (
    <Card padding="roomy">
      <Inline justify="between">
        <Inline gap={3}>
          <AvailabilityBadge isAvailable={isAvailable} />
          <Text>{absence ? describe(absence) : t`You have no absence planned.`}</Text>
        </Inline>
        {absence && (
          <Button onPress={() => void cancel()}>
            {isAvailable ? t`Cancel the absence` : t`I am back`}
          </Button>
        )}
      </Inline>
    </Card>
  );
}

function AbsenceForm({ absence, now }: { absence?: Absence; now: Date }) {
  const { t } = useLingui();
  const save = useSaveAbsence();
  const daysOf = (start?: Date | null, end?: Date | null) => ({
    unavailableStartAt: dayOf(start ?? now),
    unavailableEndAt: end ? dayOf(end) : null,
  });
  const form = useForm(absenceRules(now), daysOf(absence?.start, absence?.end));

  const submit = form.submit(async ({ unavailableStartAt: start, unavailableEndAt: end }) => {
    await save(start, end);
    form.reset(daysOf(start, end));
    toast('success', t`Your absence is saved.`);
  });

  const title = absence ? t`Change the dates` : t`Plan an absence`;
  const button = (
    <Button type="submit" variant="primary" isPending={form.isSubmitting}>
      <Trans>Save the absence</Trans>
    </Button>
  );

  return (
    <Card title={title} padding="roomy">
      <Form label={title} onSubmit={submit} error={form.error} actions={button}>
        <Grid cells="small">
          <Field form={form} name="unavailableStartAt">
            {(field) => <DateField {...field} label={t`First day`} />}
          </Field>
          <Field
            form={form}
            name="unavailableEndAt"
            messages={{ DATE_NOT_AFTER: t`The last day cannot come before the first.` }}
          >
            {(field) => (
              <DateField
                {...field}
                label={t`Last day`}
                description={t`Leave it empty if you don’t know yet.`}
                min={dayOf(now)}
              />
            )}
          </Field>
        </Grid>
      </Form>
      {form.isDirty && <LeaveGuard />}
    </Card>
  );
}
