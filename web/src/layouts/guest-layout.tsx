import { useLingui } from '@lingui/react/macro';
import { Button, GuestFrame, IconButton, Stack } from '@parley/ui-kit';
import { Outlet } from '@tanstack/react-router';
import { Notices } from '../app/notices';
import { usePreferences } from '../preferences/use-preferences';

export function GuestLayout({ size }: { size?: 'narrow' | 'wide' }) {
  return (
    <GuestFrame size={size} tools={<Switches />}>
      <Stack>
        <Notices />
        <Outlet />
      </Stack>
    </GuestFrame>
  );
}

/** Plain buttons, because a menu's code would weigh on every visitor's first load. */
function Switches() {
  const { t } = useLingui();
  const { language, theme } = usePreferences();
  const isDark =
    theme.value === 'system'
      ? matchMedia('(prefers-color-scheme: dark)').matches
      : theme.value === 'dark';

  return (
    <>
      {language.options
        .filter(({ value }) => value !== language.value)
        .map(({ value, label }, index) => (
          <Button
            key={index}
            variant="quiet"
            icon="language"
            onPress={() => language.onChange(value)}
          >
            {label}
          </Button>
        ))}
      <IconButton
        icon="theme"
        label={isDark ? t`Use the light theme` : t`Use the dark theme`}
        onPress={() => theme.onChange(isDark ? 'light' : 'dark')}
      />
    </>
  );
}
