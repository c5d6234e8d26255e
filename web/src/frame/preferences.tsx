import { useLingui } from '@lingui/react/macro';
import {
  IconButton,
  isLocale,
  Menu,
  MenuChoice,
  setTheme,
  useTheme,
  type Locale,
} from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { setLocale } from '../locales/locale';

// Each in its own language, for someone who can't read the current one.
const languages: { value: Locale; label: string }[] = [
  { value: 'en-GB', label: 'English' },
  { value: 'fr-FR', label: 'Français' },
];

export function Preferences() {
  const { t, i18n } = useLingui();
  const theme = useTheme();

  function changeLanguage(locale: Locale) {
    setLocale(locale).catch(toastFailure);
  }

  return (
    <>
      <Menu trigger={<IconButton icon="language" label={t`Language`} />}>
        <MenuChoice
          label={t`Language`}
          options={languages}
          value={isLocale(i18n.locale) ? i18n.locale : 'en-GB'}
          onChange={changeLanguage}
        />
      </Menu>
      <Menu trigger={<IconButton icon="theme" label={t`Theme`} />}>
        <MenuChoice
          label={t`Theme`}
          options={[
            { value: 'system', label: t`Same as the system` },
            { value: 'light', label: t`Light` },
            { value: 'dark', label: t`Dark` },
          ]}
          value={theme}
          onChange={setTheme}
        />
      </Menu>
    </>
  );
}
