import { Trans, useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, Grid } from '@parley/ui-kit';

export function Consequences({ isResearcher }: { isResearcher: boolean }) {
  const { t } = useLingui();
  return (
    <Grid>
      <Card title={t`What is deleted`} padding="roomy">
        <DescriptionList>
          <Description variant="stacked" term={t`Personal data`}>
            <Trans>Your name, e-mail address, picture and profile</Trans>
          </Description>
          <Description variant="stacked" term={t`Access`}>
            {isResearcher
              ? t`Your sessions, API keys, VPN configurations and memberships`
              : t`Your sessions, API keys and memberships`}
          </Description>
          {isResearcher && (
            <Description variant="stacked" term={t`Drafts`}>
              <Trans>The reports that you have not submitted</Trans>
            </Description>
          )}
        </DescriptionList>
      </Card>
      <Card title={t`What stays`} padding="roomy">
        <DescriptionList>
          <Description variant="stacked" term={t`Under a pseudonym`}>
            {isResearcher
              ? t`Your submitted reports and your comments`
              : t`Your comments on reports`}
          </Description>
          <Description variant="stacked" term={t`As the law requires`}>
            <Trans>The records of payments</Trans>
          </Description>
        </DescriptionList>
      </Card>
    </Grid>
  );
}
