import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { socialNetworks, socialNetworksRules } from '@parley/schema';
import { TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { OwnProfilePage } from './own-profile-page';
import { SectionForm } from '../forms/section-form';
import { SocialNetworksSaveDocument } from './social-networks-page.gen';

const networks = ['github', 'linkedin', 'twitter'] as const;

export function SocialNetworksPage() {
  const { t } = useLingui();
  const [save] = useMutation(SocialNetworksSaveDocument);
  const title = t`Social networks`;

  return (
    <OwnProfilePage title={title} summary={t`Type your handle, or paste your profile’s address.`}>
      {({ github, linkedin, twitter, blog }) => (
        <SectionForm
          label={title}
          rules={socialNetworksRules}
          saved={{
            github: github?.handle ?? '',
            linkedin: linkedin?.handle ?? '',
            twitter: twitter?.handle ?? '',
            blog: blog?.handle ?? '',
          }}
          onSave={(input) => save({ variables: { input } })}
        >
          {(form) => (
            <>
              {networks.map((network) => (
                <Field key={network} form={form} name={network}>
                  {(field) => <TextField {...field} label={socialNetworks[network].name} isCode />}
                </Field>
              ))}
              <Field form={form} name="blog">
                {(field) => (
                  <TextField
                    {...field}
                    label={t`Blog`}
                    description={t`The address of your own site.`}
                    inputMode="url"
                    isCode
                  />
                )}
              </Field>
            </>
          )}
        </SectionForm>
      )}
    </OwnProfilePage>
  );
}
