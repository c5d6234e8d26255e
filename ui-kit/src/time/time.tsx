import { useEffect, useState } from 'react';
import { useLocale } from 'react-aria-components';
import { styled } from 'styled-components';
import { formatRelative } from './format-relative';

export interface RelativeTimeProps {
  /** An ISO 8601 instant. */
  value: string;
}

/** Keeps itself up to date, and gives the exact time on hover. */
export function RelativeTime({ value }: RelativeTimeProps) {
  const { locale } = useLocale();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 30_000);
    return () => clearInterval(timer);
  }, []);

  const date = new Date(value);
  return (
    <Time
      dateTime={value}
      title={date.toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' })}
    >
      {formatRelative(date, now, locale)}
    </Time>
  );
}

const Time = styled.time`
  white-space: nowrap;
`;
