import type { PostalAddress } from '@parley/schema';
import { Stack, Text } from '@parley/ui-kit';
import { useVocabulary } from '../researchers/use-vocabulary';

export function AddressLines({ of }: { of: PostalAddress & { name?: string } }) {
  const { countries } = useVocabulary();
  const { name, address, complement, postalCode, city, region, country } = of;
  const lines = [name, address, complement, `${postalCode} ${city}`, region];
  return (
    <Stack gap={0}>
      {[...lines, countries.name(country)].filter(Boolean).map((line, index) => (
        <Text key={index}>{line}</Text>
      ))}
    </Stack>
  );
}
