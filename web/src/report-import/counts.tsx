import { useLingui } from '@lingui/react/macro';
import { Grid, Stat } from '@parley/ui-kit';
import type { Preview } from './whole-import';

export function Counts({ format, encoding, newCount, skippedCount, problemCount }: Preview) {
  const { t, i18n } = useLingui();
  const figure = (count: number) => count.toLocaleString(i18n.locale);
  return (
    <Grid cells="small">
      <Stat label={t`Format`} hint={encoding?.toUpperCase()}>
        {format === 'CSV' ? t`CSV` : t`HackerOne`}
      </Stat>
      <Stat label={t`New reports`} hint={t`To be added`}>
        {figure(newCount)}
      </Stat>
      <Stat label={t`Skipped rows`} hint={t`Already in the program, or repeated`}>
        {figure(skippedCount)}
      </Stat>
      <Stat label={t`Problems`} hint={t`One for each bad row`}>
        {figure(problemCount)}
      </Stat>
    </Grid>
  );
}
