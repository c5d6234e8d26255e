import { useLingui } from '@lingui/react/macro';
import { Card, Page, RadioGroup } from '@parley/ui-kit';
import { usePreferences } from './use-preferences';

export function PreferencesPage() {
  const { t } = useLingui();
  const { language, theme } = usePreferences();

  return (
    <Page title={t`Language and theme`} summary={t`Changes apply at once.`}>
      <Card padding="roomy">
        <RadioGroup
          {...language}
          description={t`For the interface, and for the e-mails that you receive.`}
        />
      </Card>
      <Card padding="roomy">
        <RadioGroup {...theme} description={t`For this browser only.`} />
      </Card>
    </Page>
  );
}
