import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { inMegabytes, limits, organizationProfileRules } from '@parley/schema';
import { Page, TextArea, TextField } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { Field } from '../forms/field';
import { PictureCard } from '../forms/picture-card';
import { SectionForm } from '../forms/section-form';
import { useRefreshViewer } from '../session/viewer';
import { CurrencyField } from './currency-field';
import {
  OrganizationLogoRemoveDocument,
  OrganizationProfileDocument,
  OrganizationProfileSaveDocument,
} from './profile-page.gen';

export function OrganizationProfilePage({ id }: { id: string }) {
  const { t } = useLingui();
  const result = useQuery(OrganizationProfileDocument, { variables: { id } });
  const [save] = useMutation(OrganizationProfileSaveDocument);
  const [removeLogo] = useMutation(OrganizationLogoRemoveDocument, { variables: { id } });
  const refreshViewer = useRefreshViewer();
  const megabytes = inMegabytes(limits.imageBytes);
  const title = t`Profile`;

  return (
    <Page title={title} summary={t`Researchers see this on your programs’ pages.`}>
      <Loaded result={result} value={result.data?.organization} skeleton="cards">
        {({ name, description, website, currency, logoUrl }) => (
          <>
            <PictureCard
              label={t`Logo`}
              description={t`PNG, JPEG or GIF, up to ${megabytes} MB. A square logo fits best.`}
              name={name}
              src={logoUrl}
              isLogo
              uploadPath={`/files/organizations/${id}/logo`}
              onRemove={removeLogo}
              onChanged={result.refetch}
            />
            <SectionForm
              label={title}
              rules={organizationProfileRules}
              saved={{ name, description, website, currency: currency ?? 'EUR' }}
              onSave={(input) => save({ variables: { id, input } }).then(refreshViewer)}
            >
              {(form) => (
                <>
                  <Field form={form} name="name">
                    {(field) => <TextField {...field} label={t`Name`} />}
                  </Field>
                  <Field form={form} name="website">
                    {(field) => <TextField {...field} label={t`Website`} inputMode="url" isCode />}
                  </Field>
                  <Field form={form} name="description">
                    {(field) => (
                      <TextArea
                        {...field}
                        label={t`Description`}
                        description={t`What you do, in a few sentences.`}
                      />
                    )}
                  </Field>
                  <Field form={form} name="currency">
                    {(field) => <CurrencyField {...field} />}
                  </Field>
                </>
              )}
            </SectionForm>
          </>
        )}
      </Loaded>
    </Page>
  );
}
