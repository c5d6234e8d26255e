import { useLingui } from '@lingui/react/macro';
import type { PostalAddress } from '@parley/schema';
import { Grid, TextField } from '@parley/ui-kit';
import type { ConnectText } from './connect-text';
import { CountryField } from './country-field';

export const blankAddress: PostalAddress = {
  address: '',
  complement: '',
  city: '',
  postalCode: '',
  region: '',
  country: '',
};

export function AddressFields({ connect }: { connect: ConnectText<keyof PostalAddress> }) {
  const { t } = useLingui();
  return (
    <>
      {connect('address', (field) => (
        <TextField {...field} label={t`Number and street`} autoComplete="address-line1" />
      ))}
      {connect('complement', (field) => (
        <TextField {...field} label={t`Second line (optional)`} autoComplete="address-line2" />
      ))}
      <Grid cells="small">
        {connect('postalCode', (field) => (
          <TextField {...field} label={t`Postal code`} autoComplete="postal-code" />
        ))}
        {connect('city', (field) => (
          <TextField {...field} label={t`City`} autoComplete="address-level2" />
        ))}
      </Grid>
      <Grid cells="small">
        {connect('region', (field) => (
          <TextField {...field} label={t`Region (optional)`} autoComplete="address-level1" />
        ))}
        {connect('country', (field) => (
          <CountryField {...field} label={t`Country`} />
        ))}
      </Grid>
    </>
  );
}
