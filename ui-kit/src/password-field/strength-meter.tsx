import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useDeferredValue, useMemo } from 'react';
import { Meter } from 'react-aria-components';
import { styled } from 'styled-components';
import { useLazyModule } from '../field/use-lazy-module';
import { Text } from '../text/text';
import { hintsFor } from './hints';

const levels = [
  { name: msg({ message: 'Very low', context: 'password strength' }), tone: 'danger' },
  { name: msg({ message: 'Low', context: 'password strength' }), tone: 'warning' },
  { name: msg({ message: 'Medium', context: 'password strength' }), tone: 'caution' },
  { name: msg({ message: 'Strong', context: 'password strength' }), tone: 'success' },
  { name: msg({ message: 'Very strong', context: 'password strength' }), tone: 'success' },
] as const;

const advisedLength = 12;

const loadMeasure = () => import('./measure-strength');

interface Props {
  password: string;
  personalWords: string[];
  leastLength: number;
}

export default function StrengthMeter({ password, personalWords, leastLength }: Props) {
  const { t } = useLingui();
  const measure = useLazyModule(loadMeasure, password !== '')?.measureStrength;
  const settled = useDeferredValue(password);
  const words = personalWords.join('\n');
  const length = Math.max(advisedLength, leastLength);
  const strength = useMemo(
    () => (settled ? measure?.(settled, words.split('\n'), length) : undefined),
    [measure, settled, words, length],
  );

  const level = strength && levels[strength.score];
  const filled = strength ? strength.score + 1 : 0;
  const hints = hintsFor(length);
  const advice = new Set(strength?.hints.flatMap((key) => hints[key] ?? []).map((hint) => t(hint)));

  return (
    <>
      <Row data-tone={level?.tone ?? 'neutral'}>
        <Bars
          aria-label={t`Password strength`}
          value={filled}
          maxValue={levels.length}
          valueLabel={level ? t(level.name) : t`Not rated yet`}
          render={(props) => <div {...props} role="meter" />}
        >
          {levels.map((_, index) => (
            <span key={index} data-filled={index < filled} />
          ))}
        </Bars>
        <span role="status">
          <Text size="xs" weight="medium" tone={level?.tone ?? 'neutral'}>
            {level ? t(level.name) : t`Password strength`}
          </Text>
        </span>
      </Row>
      <Advice aria-live="polite">
        {[...advice].map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </Advice>
    </>
  );
}

const Row = styled.div`
  display: grid;
  grid-template-columns: 1fr minmax(7.5rem, auto);
  align-items: center;
  gap: var(--space-3);
  text-align: end;
`;

const Bars = styled(Meter)`
  display: flex;
  gap: var(--space-1);

  span {
    flex: 1;
    height: var(--space-1);
    border-radius: var(--radius-control);
    background: var(--color-border);
  }
  [data-filled='true'] {
    background: var(--tone);
  }
`;

const Advice = styled.ul`
  padding-left: var(--space-4);
  color: var(--color-text-muted);
  font-size: var(--text-sm);
`;
