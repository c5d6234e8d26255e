import { useLingui } from '@lingui/react/macro';
import { dayInUtc, type DisclosureCredit } from '@parley/schema';
import {
  Banner,
  Card,
  Checkbox,
  DateField,
  Grid,
  RadioGroup,
  Stack,
  TextField,
} from '@parley/ui-kit';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Field } from '../../forms/field';
import type { Report } from '../disclosure';
import type { ProposalFormState } from './proposal-values';

interface Props {
  form: ProposalFormState;
  report: Report;
}

export function TermsFields({ form, report }: Props) {
  const { t } = useLingui();
  const [today] = useState(() => dayInUtc(new Date()));
  const facts = [
    { name: 'showsSeverity', label: t`Show the severity and CVSS vector`, fact: report.cvss },
    { name: 'showsWeakness', label: t`Show the weakness (CWE)`, fact: report.weakness },
    { name: 'showsReward', label: t`Show the amount paid, bonuses included`, fact: report.reward },
  ] as const;

  return (
    <Card title={t`Credit, date and details`} padding="roomy">
      <Grid cells="half" gap={6}>
        <CreditFields form={form} report={report} />
        <Stack>
          <Field form={form} name="publishOn">
            {(field) => (
              <DateField
                {...field}
                label={t`Publication date (optional)`}
                description={t`From 00:00 UTC. Without a date, it appears as soon as it is agreed.`}
                min={today}
              />
            )}
          </Field>
          {facts
            .filter(({ fact }) => fact)
            .map(({ name, label }) => (
              <Field key={name} form={form} name={name}>
                {(field) => <Checkbox {...field} label={label} />}
              </Field>
            ))}
        </Stack>
      </Grid>
    </Card>
  );
}

function CreditFields({ form, report }: Props) {
  const { t } = useLingui();
  const [credit, creditName, title, text] = useWatch({
    control: form.control,
    name: ['credit', 'creditName', 'title', 'text'],
  });
  const isAuthor = report.viewerSide === 'AUTHOR';
  const username = report.author?.username ?? '';
  const isGivenAway =
    credit !== 'USERNAME' && `${title}\n${text}`.toLowerCase().includes(username.toLowerCase());

  const options = [
    { value: 'USERNAME' as const, label: username },
    ...(isAuthor || creditName ? [{ value: 'NAME' as const, label: t`Another name` }] : []),
    { value: 'ANONYMOUS' as const, label: t`Anonymous` },
  ];

  return (
    <Stack>
      <Field form={form} name="credit">
        {(field) => (
          <RadioGroup<DisclosureCredit>
            {...field}
            label={t`Reported by`}
            description={t`Only a username lists it on the researcher’s profile. Another name is theirs to choose.`}
            options={options}
          />
        )}
      </Field>
      {credit === 'NAME' && (
        <Field form={form} name="creditName">
          {(field) => <TextField {...field} label={t`Name to show`} isDisabled={!isAuthor} />}
        </Field>
      )}
      {credit !== 'ANONYMOUS' &&
        report.collaborators.some(({ status }) => status === 'ACCEPTED') && (
          <Field form={form} name="creditsCollaborators">
            {(field) => (
              <Checkbox {...field} label={t`Also name the collaborators who ask for it`} />
            )}
          </Field>
        )}
      {isGivenAway && (
        <Banner tone="warning">{t`The title or text still holds “${username}”.`}</Banner>
      )}
    </Stack>
  );
}
