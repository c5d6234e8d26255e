import { Trans } from '@lingui/react/macro';
import type { Currency } from '@parley/schema';
import { Button } from '@parley/ui-kit';
import { useState } from 'react';
import { useViewer } from '../session/viewer';
import { RefillDialog } from './refill-dialog';

/** For the current organization. Those who may not refill its wallet get nothing. */
export function RefillButton({ currency, variant }: { currency?: Currency; variant?: 'primary' }) {
  const { organization } = useViewer();
  const [isOpen, setOpen] = useState(false);
  if (!organization?.viewerActions.includes('REFILL_WALLET')) return null;

  return (
    <>
      <Button variant={variant} icon="add" onPress={() => setOpen(true)}>
        <Trans>Refill the wallet</Trans>
      </Button>
      {isOpen && (
        <RefillDialog
          organizationId={organization.id}
          currency={currency}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
