import { Stack, Text } from '@parley/ui-kit';
import type { MaskedAccount_DestinationFragment as Destination } from './masked-account.gen';

export const maskedNumber = ({ country, lastDigits }: Destination) =>
  `${country}\u00a0••••\u00a0${lastDigits}`;

export function MaskedAccount({ destination }: { destination: Destination }) {
  return (
    <Stack gap={0}>
      <Text weight="medium">{maskedNumber(destination)}</Text>
      <Text size="sm" tone="neutral">
        {[destination.holder.name, destination.bankName].filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
}
