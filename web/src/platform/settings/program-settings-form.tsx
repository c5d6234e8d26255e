import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Section, Stack, Switch, toast } from '@parley/ui-kit';
import { useState } from 'react';
import type { ProgramSettingsInput as Settings } from '../../api/schema.gen';
import { toastFailure } from '../../errors/toast-failure';
import { ProgramSettingsUpdateDocument } from './program-settings-form.gen';

export function ProgramSettingsForm({
  settings: { allowsPublicBugBounties, approvesAutomatically },
}: {
  settings: Settings;
}) {
  const { t } = useLingui();
  const [saved, setSaved] = useState({ allowsPublicBugBounties, approvesAutomatically });
  const [update, { loading }] = useMutation(ProgramSettingsUpdateDocument);

  async function save(input: Settings) {
    await update({ variables: { input } });
    setSaved(input);
    toast('success', t`Your changes are saved.`);
  }
  const field = (name: keyof Settings) => ({
    value: saved[name],
    onChange: (value: boolean) => {
      if (!loading) save({ ...saved, [name]: value }).catch(toastFailure);
    },
  });

  return (
    <Section title={t`Programs`}>
      <Card padding="roomy">
        <Stack>
          <Switch
            {...field('allowsPublicBugBounties')}
            label={t`Allow public bug bounties`}
            description={t`A bug bounty can then admit researchers who are not in the Strike Force.`}
          />
          <Switch
            {...field('approvesAutomatically')}
            label={t`Approve programs automatically`}
            description={t`What is submitted from now on skips the admins’ review.`}
          />
        </Stack>
      </Card>
    </Section>
  );
}
