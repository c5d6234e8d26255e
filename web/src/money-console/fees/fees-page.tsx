import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Button, Card, Page, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { formatFee } from '../../billing-details/format-fee';
import { refreshSettings, useMoneySettings } from '../use-money-settings';
import { FeeDialog, FeeExample } from './fee-dialog';
import { StandardFeeSaveDocument } from './fees-page.gen';
import { OwnFees } from './own-fees';

export function FeesPage() {
  const { t } = useLingui();
  const { result, settings } = useMoneySettings();
  const [save] = useMutation(StandardFeeSaveDocument, refreshSettings);
  const [isEditing, setEditing] = useState(false);

  return (
    <Page
      title={t`Fees`}
      summary={t`What the platform adds to each reward, bonus and mission. A change applies only to the payments to come.`}
    >
      <Loaded result={result} value={settings} skeleton="cards">
        {({ standardFee }) => (
          <>
            <Card
              title={t`Standard fee`}
              action={<Button onPress={() => setEditing(true)}>{t`Edit the standard fee`}</Button>}
            >
              <Text weight="strong">{formatFee(standardFee)}</Text>
              <FeeExample {...standardFee} />
            </Card>
            <OwnFees standardFee={standardFee} />
            {isEditing && (
              <FeeDialog
                title={t`Standard fee`}
                fee={standardFee}
                onSave={(input) => save({ variables: { input } })}
                onClose={() => setEditing(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
