import { Trans } from '@lingui/react/macro';
import { Stack, Text } from '@parley/ui-kit';
import { RefillList } from './refill-list';

export function EstimatesPage({ id }: { id: string }) {
  return (
    <Stack>
      <Text as="p" tone="neutral">
        <Trans>
          Each refill has a pro forma, with which your accountants can make the transfer. It is not
          an invoice: those follow each month, for what was spent.
        </Trans>
      </Text>
      <RefillList organizationId={id} shows="proFormas" />
    </Stack>
  );
}
