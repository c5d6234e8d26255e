import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, CopyField, Description, DescriptionList, Switch, toast } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { paths } from '../paths';
import { OwnProfilePage, type OwnProfile } from './own-profile-page';
import { VisibilitySaveDocument } from './visibility-page.gen';

export function VisibilityPage() {
  const { t } = useLingui();
  return (
    <OwnProfilePage title={t`Visibility`} summary={t`Choose who can read your profile.`}>
      {(profile) => (
        <>
          <PublicSwitch {...profile} />
          <Audiences {...profile} />
        </>
      )}
    </OwnProfilePage>
  );
}

function PublicSwitch({ id, username, isPublic }: OwnProfile) {
  const { t } = useLingui();
  const [save] = useMutation(VisibilitySaveDocument);

  async function change(next: boolean) {
    await save({
      variables: { isPublic: next },
      optimisticResponse: {
        profileVisibilitySet: { __typename: 'ResearcherProfile', id, isPublic: next },
      },
    });
    toast('success', next ? t`Your profile is public.` : t`Your profile is private.`);
  }

  return (
    <Card padding="roomy">
      <Switch
        label={t`Public profile`}
        description={t`Anyone can read it without signing in, and it is listed in the directory.`}
        value={isPublic}
        onChange={(next) => void change(next).catch(toastFailure)}
      />
      {isPublic && (
        <CopyField
          label={t`Link to your profile`}
          value={location.origin + paths.publicProfile(username)}
        />
      )}
    </Card>
  );
}

function Audiences({ isPublic, isStrikeForceMember }: OwnProfile) {
  const { t } = useLingui();
  const admins = t`You and the platform’s admins`;
  const directory =
    isPublic || isStrikeForceMember ? t`Organizations and members of the Strike Force` : admins;

  return (
    <Card title={t`Who sees what`} padding="roomy">
      <DescriptionList>
        <Description variant="stacked" term={t`Username and picture`}>
          {isPublic ? t`Anyone` : t`Signed-in users`}
        </Description>
        <Description variant="stacked" term={t`Biography, skills, languages, country and links`}>
          {isPublic ? t`Anyone` : directory}
        </Description>
        <Description variant="stacked" term={t`Whether you are available`}>
          {directory}
        </Description>
        <Description
          variant="stacked"
          term={t`Real name, e-mail address, date of birth and nationality`}
        >
          {admins}
        </Description>
      </DescriptionList>
    </Card>
  );
}
