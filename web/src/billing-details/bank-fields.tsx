import { useLingui } from '@lingui/react/macro';
import type { BankAccountType } from '@parley/schema';
import { Grid, Select, TextField, type FieldProps } from '@parley/ui-kit';
import { AddressFields } from './address-fields';
import type { BankValues } from './bank-values';
import type { ConnectText } from './connect-text';
import { CountryField } from './country-field';

export type ConnectBank = ConnectText<Exclude<keyof BankValues, 'type'>>;

export function AccountTypeField(field: Omit<FieldProps<BankAccountType>, 'label'>) {
  const { t } = useLingui();
  return (
    <Select
      {...field}
      label={t`Type of bank account`}
      options={[
        { value: 'IBAN', label: t`IBAN` },
        { value: 'ABA', label: t`United States (ABA)` },
        { value: 'SORT_CODE', label: t`United Kingdom (sort code)` },
        { value: 'OTHER', label: t`Another country` },
      ]}
    />
  );
}

interface NumberProps {
  type: BankAccountType;
  /** What is said under the number. */
  hint?: string;
  connect: ConnectBank;
}

export function BankNumberFields({ type, hint, connect }: NumberProps) {
  const { t } = useLingui();
  const isIban = type === 'IBAN';
  const code = { isCode: true, autoComplete: 'off' };

  return (
    <>
      <Grid cells="medium">
        {connect('accountNumber', (field) => (
          <TextField
            {...field}
            {...code}
            label={isIban ? t`IBAN` : t`Account number`}
            description={hint}
          />
        ))}
        {(type === 'ABA' || type === 'SORT_CODE') &&
          connect('routingCode', (field) => (
            <TextField
              {...field}
              {...code}
              label={type === 'ABA' ? t`ABA routing number` : t`Sort code`}
            />
          ))}
        {type === 'OTHER' &&
          connect('bankCountry', (field) => (
            <CountryField {...field} label={t`Country of the bank`} />
          ))}
      </Grid>
      <Grid cells="medium">
        {connect('bic', (field) => (
          <TextField
            {...field}
            {...code}
            label={isIban ? t`BIC (optional)` : t`BIC or SWIFT code`}
          />
        ))}
        {connect('bankName', (field) => (
          <TextField {...field} label={t`Name of the bank (optional)`} />
        ))}
      </Grid>
    </>
  );
}

export function HolderFields({ connect }: { connect: ConnectBank }) {
  const { t } = useLingui();
  return (
    <>
      {connect('name', (field) => (
        <TextField {...field} label={t`Account holder`} description={t`As the bank knows them.`} />
      ))}
      <AddressFields connect={connect} />
    </>
  );
}
