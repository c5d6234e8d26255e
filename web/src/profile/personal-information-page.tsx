import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { nameRules, personalInformationRules } from '@parley/schema';
import { ComboBox, DateField, Grid, TextField } from '@parley/ui-kit';
import { useState } from 'react';
import * as z from 'zod/mini';
import { Field } from '../forms/field';
import { useVocabulary } from '../researchers/use-vocabulary';
import { AvatarCard } from './avatar-card';
import { OwnProfilePage } from './own-profile-page';
import { PersonalInformationSaveDocument } from './personal-information-page.gen';
import { SectionForm } from '../forms/section-form';

export function PersonalInformationPage() {
  const { t } = useLingui();
  const { countries } = useVocabulary();
  const [save] = useMutation(PersonalInformationSaveDocument);
  const [rules] = useState(() => z.extend(nameRules, personalInformationRules(new Date()).shape));
  const title = t`Personal information`;

  return (
    <OwnProfilePage
      title={title}
      summary={t`Only admins see your name, date of birth and nationality.`}
    >
      {({ dateOfBirth, nationality, country }, account) => (
        <>
          <AvatarCard account={account} />
          <SectionForm
            label={title}
            rules={rules}
            saved={{
              firstName: account.firstName ?? '',
              lastName: account.lastName ?? '',
              dateOfBirth,
              nationality,
              country,
            }}
            onSave={({ firstName, lastName, ...input }) =>
              save({ variables: { name: { firstName, lastName }, input } })
            }
          >
            {(form) => (
              <>
                <Grid cells="small">
                  <Field form={form} name="firstName">
                    {(field) => (
                      <TextField {...field} label={t`First name`} autoComplete="given-name" />
                    )}
                  </Field>
                  <Field form={form} name="lastName">
                    {(field) => (
                      <TextField {...field} label={t`Last name`} autoComplete="family-name" />
                    )}
                  </Field>
                </Grid>
                <Grid cells="small">
                  <Field form={form} name="dateOfBirth">
                    {(field) => (
                      <DateField
                        {...field}
                        label={t`Date of birth`}
                        description={t`Researchers must be 18 or older.`}
                      />
                    )}
                  </Field>
                  <Field form={form} name="nationality">
                    {(field) => (
                      <ComboBox {...field} label={t`Nationality`} options={countries.options} />
                    )}
                  </Field>
                </Grid>
                <Field form={form} name="country">
                  {(field) => (
                    <ComboBox
                      {...field}
                      label={t`Country of residence`}
                      description={t`Your profile shows it. Leave it empty to keep it to yourself.`}
                      options={countries.options}
                    />
                  )}
                </Field>
              </>
            )}
          </SectionForm>
        </>
      )}
    </OwnProfilePage>
  );
}
